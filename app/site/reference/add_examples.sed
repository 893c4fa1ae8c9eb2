# Ends each function's comment with its example, so that juego.h itself stays short. One that has none is an error.
s|^ *[A-Za-z0-9_]+ ([a-z][A-Za-z]*)\(.*;$|/// @par Ejemplo\n/// @snippet ejemplos.cpp \1\n&|
