<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>With the new setting the game fails at %1, and you were at %2. Your moves are kept.</source>
        <translation>Con el ajuste nuevo, el juego falla en %1, e ibas por %2. Tus jugadas se conservan.</translation>
    </message>
    <message>
        <source>With the new setting the game ends at %1, and you were at %2. Your moves are kept.</source>
        <translation>Con el ajuste nuevo, el juego termina en %1, e ibas por %2. Tus jugadas se conservan.</translation>
    </message>
    <message>
        <source>Replaying your moves with the new setting</source>
        <translation>Repitiendo tus jugadas con el ajuste nuevo</translation>
    </message>
    <message>
        <source>Own games</source>
        <translation>Juegos propios</translation>
    </message>
    <message>
        <source>it is not there now; plug in the stick or connect to the network</source>
        <translation>ahora no está; conecta la memoria o la red</translation>
    </message>
    <message>
        <source>The game needs a file from your folder. Plug in the stick or connect to the network.</source>
        <translation>El juego necesita un archivo de tu carpeta. Conecta la memoria o la red.</translation>
    </message>
    <message>
        <source>the overlays are hitboxes, paths and timers</source>
        <translation>las capas son hitboxes, paths y timers</translation>
    </message>
    <message>
        <source>it is not a valid SVG</source>
        <translation>no es un SVG válido</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>The interface&apos;s language.</source>
        <translation>El idioma de la interfaz.</translation>
    </message>
    <message>
        <source>The folder of another course.</source>
        <translation>La carpeta de otro curso.</translation>
    </message>
    <message>
        <source>--lang takes es or en</source>
        <translation>--lang admite es o en</translation>
    </message>
    <message>
        <source>unexpected argument “%1”; see --help</source>
        <translation>sobra el argumento «%1»; consulta --help</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to %2, not “%3”</source>
        <translation>--%1 admite un número entero de 0 a %2, no «%3»</translation>
    </message>
    <message>
        <source>Writes a course as a web site.</source>
        <translation>Convierte un curso en un sitio web.</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>La carpeta de destino.</translation>
    </message>
    <message>
        <source>choose a folder outside the course</source>
        <translation>elige una carpeta que esté fuera del curso</translation>
    </message>
    <message>
        <source>The site is ready. Open %1</source>
        <translation>El sitio está listo. Abre %1</translation>
    </message>
    <message>
        <source>The C++ file to play.</source>
        <translation>El archivo de C++ que se ejecuta.</translation>
    </message>
    <message>
        <source>How many frames to play.</source>
        <translation>Cuántos fotogramas se ejecutan.</translation>
    </message>
    <message>
        <source>The seed of chance. By default the recording&apos;s, or 1.</source>
        <translation>La semilla del azar. Si no se indica, la de la grabación, o 1.</translation>
    </message>
    <message>
        <source>A recording of keys and mouse.</source>
        <translation>Una grabación de teclado y ratón.</translation>
    </message>
    <message>
        <source>Saves a picture of the last frame.</source>
        <translation>Guarda una imagen del último fotograma.</translation>
    </message>
    <message>
        <source>What to draw over that picture: hitboxes,paths,timers.</source>
        <translation>Las capas de esa imagen: hitboxes,paths,timers.</translation>
    </message>
    <message>
        <source>Prints the result as one line of JSON.</source>
        <translation>Escribe el resultado en una línea de JSON.</translation>
    </message>
    <message>
        <source>Plays again each time the file changes.</source>
        <translation>Repite cada vez que cambia el archivo.</translation>
    </message>
    <message>
        <source>Plays a program without a window, as fast as it can.</source>
        <translation>Ejecuta un programa sin ventana, tan deprisa como puede.</translation>
    </message>
    <message>
        <source>--overlays takes any of hitboxes,paths,timers</source>
        <translation>--overlays admite cualquiera de hitboxes,paths,timers</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>El programa no compila.</translation>
    </message>
    <message>
        <source>The program is still running at frame %1.</source>
        <translation>El programa sigue en marcha en el fotograma %1.</translation>
    </message>
    <message>
        <source>The program ended at frame %1.</source>
        <translation>El programa ha terminado en el fotograma %1.</translation>
    </message>
    <message>
        <source>The program failed at frame %1.</source>
        <translation>El programa ha fallado en el fotograma %1.</translation>
    </message>
    <message>
        <source>there is no chapter “%1”; the course has: %2</source>
        <translation>no existe el capítulo «%1»; el curso tiene estos: %2</translation>
    </message>
    <message>
        <source>The chapter to open.</source>
        <translation>El capítulo que se abre.</translation>
    </message>
    <message>
        <source>The folder where your work is kept.</source>
        <translation>La carpeta donde se guarda tu trabajo.</translation>
    </message>
    <message>
        <source>nothing named “%1” is declared from the first column</source>
        <translation>no hay ninguna declaración de «%1» que empiece en la primera columna</translation>
    </message>
    <message>
        <source>no line contains “%1”</source>
        <translation>ninguna línea contiene «%1»</translation>
    </message>
    <message>
        <source>%1 lines contain “%2”; quote more of the one you mean</source>
        <translation>hay %1 líneas que contienen «%2»; cita un trozo más largo de la que quieres</translation>
    </message>
    <message>
        <source>the link needs a #name or a &quot;quoted line&quot;</source>
        <translation>el enlace necesita un #nombre o una &quot;línea entre comillas&quot;</translation>
    </message>
    <message>
        <source>“%1” is not a known key; check its spelling</source>
        <translation>no existe la clave «%1»; revisa cómo está escrita</translation>
    </message>
    <message>
        <source>“%1” must be a text in quotes</source>
        <translation>«%1» debe ser un texto entre comillas</translation>
    </message>
    <message>
        <source>“%1” may hold only unaccented letters, digits and hyphens</source>
        <translation>«%1» solo puede tener letras sin tilde, cifras y guiones</translation>
    </message>
    <message>
        <source>“%1” must be a whole number</source>
        <translation>«%1» debe ser un número entero</translation>
    </message>
    <message>
        <source>there must be at least one “%1” section</source>
        <translation>tiene que haber al menos una sección «%1»</translation>
    </message>
    <message>
        <source>another chapter has the same “%1”</source>
        <translation>otro capítulo tiene la misma «%1»</translation>
    </message>
    <message>
        <source>“%1” must name a folder of the course that has a capitulo.md</source>
        <translation>«%1» debe ser una carpeta del curso que tenga un capitulo.md</translation>
    </message>
    <message>
        <source>“%1” must name a file of the course</source>
        <translation>«%1» debe ser un archivo del curso</translation>
    </message>
    <message>
        <source>a picture must be an SVG file of the course</source>
        <translation>una imagen debe ser un archivo SVG del curso</translation>
    </message>
    <message>
        <source>a figure must be alone in its paragraph</source>
        <translation>una figura debe ir sola en su párrafo</translation>
    </message>
    <message>
        <source>a link inside a sentence must point at the chapter&apos;s program</source>
        <translation>un enlace dentro de una frase debe apuntar al programa del capítulo</translation>
    </message>
    <message>
        <source>“%1” is outside the course; move it in</source>
        <translation>«%1» está fuera del curso; muévelo dentro</translation>
    </message>
    <message>
        <source>there is no file “%1”</source>
        <translation>no existe el archivo «%1»</translation>
    </message>
    <message>
        <source>a figure takes frame, overlays and input, not “%1”</source>
        <translation>una figura admite frame, overlays e input, no «%1»</translation>
    </message>
    <message>
        <source>a figure needs a frame from 1 to %1</source>
        <translation>una figura necesita un frame de 1 a %1</translation>
    </message>
    <message>
        <source>“%1” is neither a web address nor a file of the course</source>
        <translation>«%1» no es una dirección web ni un archivo del curso</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; save it with that encoding</source>
        <translation>no es texto UTF-8; guárdalo con esa codificación</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>no se puede crear su carpeta</translation>
    </message>
    <message>
        <source>it cannot be written (%1)</source>
        <translation>no se puede escribir (%1)</translation>
    </message>
    <message>
        <source>a program may have at most %1 files and %2 MB</source>
        <translation>un programa puede tener como mucho %1 archivos y %2 MB</translation>
    </message>
    <message>
        <source>expected something like: %1</source>
        <translation>se esperaba algo como: %1</translation>
    </message>
    <message>
        <source>“%1” is not a frame number</source>
        <translation>«%1» no es un número de fotograma</translation>
    </message>
    <message>
        <source>“%1” is not an event; use press, release, move, type or set</source>
        <translation>«%1» no es un suceso; usa press, release, move, type o set</translation>
    </message>
    <message>
        <source>exporting would overwrite this file, which Cuaderno did not write; move it or choose another folder</source>
        <translation>al exportar se perdería este archivo, que no ha escrito Cuaderno; muévelo o elige otra carpeta</translation>
    </message>
    <message>
        <source>With the new code the game fails at %1, and you were at %2. Your moves are kept.</source>
        <translation>Con el código nuevo, el juego falla en %1, e ibas por %2. Tus jugadas se conservan.</translation>
    </message>
    <message>
        <source>With the new code the game ends at %1, and you were at %2. Your moves are kept.</source>
        <translation>Con el código nuevo, el juego termina en %1, e ibas por %2. Tus jugadas se conservan.</translation>
    </message>
    <message>
        <source>The game failed at frame %1. Fix it and it will go on from here.</source>
        <translation>El juego ha fallado en el fotograma %1. Corrígelo y seguirá desde aquí.</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>El programa ha terminado.</translation>
    </message>
    <message>
        <source>This is a demo. Click the game or press F5 to play it yourself.</source>
        <translation>Es una demostración. Haz clic en el juego o pulsa F5 para jugar tú.</translation>
    </message>
    <message>
        <source>Click the game to take the controls.</source>
        <translation>Haz clic en el juego para tomar los mandos.</translation>
    </message>
    <message>
        <source>The program is waiting for you to type a line and press Enter.</source>
        <translation>El programa espera a que escribas una línea y pulses Intro.</translation>
    </message>
    <message>
        <source>You are playing. Click the code to pause and change it.</source>
        <translation>Estás jugando. Haz clic en el código para parar y cambiarlo.</translation>
    </message>
    <message>
        <source>Replaying your moves: %1%</source>
        <translation>Repitiendo tus jugadas: %1 %</translation>
    </message>
    <message>
        <source>Your code has a problem. This is the last version that worked.</source>
        <translation>Tu código tiene un problema. Esta es la última versión que funcionaba.</translation>
    </message>
    <message>
        <source>Your code has a problem. The game will start when you fix it.</source>
        <translation>Tu código tiene un problema. El juego empezará cuando lo corrijas.</translation>
    </message>
    <message>
        <source>Getting the game ready…</source>
        <translation>Preparando el juego…</translation>
    </message>
    <message>
        <source>Replaying your moves with the new code</source>
        <translation>Repitiendo tus jugadas con el código nuevo</translation>
    </message>
    <message>
        <source>a newer Cuaderno has saved work here; update this one</source>
        <translation>aquí hay trabajo guardado con un Cuaderno más reciente; actualiza este</translation>
    </message>
    <message>
        <source>Also prints the variables at the last frame.</source>
        <translation>Añade las variables del último fotograma.</translation>
    </message>
    <message>
        <source>Your change does not show in this frame.</source>
        <translation>Tu cambio no se nota en este fotograma.</translation>
    </message>
    <message>
        <source>Looking for the first frame that changes…</source>
        <translation>Buscando el primer fotograma que cambia…</translation>
    </message>
    <message>
        <source>With these moves, the whole game looks as it did before.</source>
        <translation>Con estas jugadas, toda la partida se ve igual que antes.</translation>
    </message>
    <message>
        <source>You are in the past. Click the game to play on from here.</source>
        <translation>Estás en el pasado. Haz clic en el juego para jugar desde aquí.</translation>
    </message>
    <message>
        <source>While you type, this is the last version that worked.</source>
        <translation>Mientras escribes, esta es la última versión que funcionaba.</translation>
    </message>
    <message>
        <source>Looping the last seconds. Change the code and watch.</source>
        <translation>Los últimos segundos se repiten en bucle. Cambia el código y mira.</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>fotograma</translation>
    </message>
    <message>
        <source>nothing in the course uses this file; link to it or remove it</source>
        <translation>nada del curso usa este archivo; enlázalo o bórralo</translation>
    </message>
    <message>
        <source>the glossary cannot have figures</source>
        <translation>el glosario no puede tener figuras</translation>
    </message>
    <message>
        <source>the glossary has no “%1”; add a heading for it</source>
        <translation>el glosario no tiene «%1»; añádele un apartado con ese título</translation>
    </message>
    <message>
        <source>a name has up to 60 characters, does not start with a dot, and holds none of these: / \ : * ? &quot; &lt; &gt; |</source>
        <translation>un nombre tiene hasta 60 caracteres, no empieza por un punto y no lleva ninguno de estos: / \ : * ? &quot; &lt; &gt; |</translation>
    </message>
    <message>
        <source>that name is taken; choose another</source>
        <translation>ese nombre ya está en uso; elige otro</translation>
    </message>
    <message>
        <source>it has no link to an exercise; add [%1](%2)</source>
        <translation>le falta el enlace a un ejercicio; añade [%1](%2)</translation>
    </message>
    <message>
        <source>it already has files; choose a new folder</source>
        <translation>ya tiene archivos; elige una carpeta nueva</translation>
    </message>
    <message>
        <source>this solution does not pass: %1</source>
        <translation>esta solución no pasa: %1</translation>
    </message>
    <message>
        <source>this wrong answer passes; make the check stricter</source>
        <translation>esta trampa pasa; haz más exigente la comprobación</translation>
    </message>
    <message>
        <source>an empty program passes; make the check stricter</source>
        <translation>un programa vacío pasa; haz más exigente la comprobación</translation>
    </message>
    <message>
        <source>the check breaks on an empty program; use exigir() before it takes anything for granted. %1</source>
        <translation>la comprobación se rompe con un programa vacío; usa exigir() antes de dar nada por hecho. %1</translation>
    </message>
    <message>
        <source>the starter already passes “%1”; make it a requisito() or change the starter</source>
        <translation>el programa de partida ya cumple «%1»; conviértelo en un requisito() o cambia el programa</translation>
    </message>
    <message>
        <source>the starter fails “%1”; make it an objetivo() or change the starter. %2</source>
        <translation>el programa de partida no cumple «%1»; conviértelo en un objetivo() o cambia el programa. %2</translation>
    </message>
    <message>
        <source>the exercise needs a %1.diff or a %1.cpp beside this file</source>
        <translation>el ejercicio necesita un archivo %1.diff o %1.cpp junto a este</translation>
    </message>
    <message>
        <source>it is the same as another of the exercise&apos;s programs; write it differently</source>
        <translation>es igual que otro de los programas del ejercicio; escríbelo de otra manera</translation>
    </message>
    <message>
        <source>%1: passes %2, fails %3, has not tried %4</source>
        <translation>%1: supera %2, falla %3, sin intentar %4</translation>
    </message>
    <message>
        <source>Grades hand-ins, by running every check again.</source>
        <translation>Corrige entregas, repitiendo todas las comprobaciones.</translation>
    </message>
    <message>
        <source>Hand-ins, folders of them, or ZIP files such as Moodle&apos;s.</source>
        <translation>Entregas, carpetas con entregas o archivos ZIP, como el de Moodle.</translation>
    </message>
    <message>
        <source>Writes the marks for a spreadsheet.</source>
        <translation>Escribe las notas para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Writes a report with each learner&apos;s code and failures.</source>
        <translation>Escribe un informe con el código y los fallos de cada persona.</translation>
    </message>
    <message>
        <source>there are no exercises to grade in those chapters</source>
        <translation>en esos capítulos no hay ejercicios que corregir</translation>
    </message>
    <message>
        <source>--csv takes the file to write, such as notas.csv, and “%1” looks like a hand-in</source>
        <translation>--csv necesita el archivo que va a escribir, como notas.csv, y «%1» parece una entrega</translation>
    </message>
    <message>
        <source>Starts a course of your own.</source>
        <translation>Empieza un curso propio.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>Starts from a copy of the whole course, to reorder and extend.</source>
        <translation>Parte de una copia del curso entero, para reordenarlo y ampliarlo.</translation>
    </message>
    <message>
        <source>Your course is ready. Open it with: cuaderno --course &quot;%1&quot;</source>
        <translation>Tu curso está listo. Ábrelo con: cuaderno --course &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Copies a course for learners, without its solutions.</source>
        <translation>Copia un curso para el alumnado, sin las soluciones.</translation>
    </message>
    <message>
        <source>The course is packed. Learners open it with: cuaderno --course &quot;%1&quot;</source>
        <translation>El curso está listo para repartir. Se abre con: cuaderno --course &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Only these chapters, by number or name: 1-5,8.</source>
        <translation>Solo estos capítulos, por su número o su nombre: 1-5,8.</translation>
    </message>
    <message>
        <source>Prints a line such as 3/40 at each step.</source>
        <translation>Escribe una línea como 3/40 a cada paso.</translation>
    </message>
    <message>
        <source>Checks a course: its links, its figures, its games and its exercises.</source>
        <translation>Revisa un curso: sus enlaces, sus figuras, sus juegos y sus ejercicios.</translation>
    </message>
    <message>
        <source>Also prints what each exercise tells its starter and its wrong answers.</source>
        <translation>Escribe también lo que cada ejercicio responde al programa de partida y a las trampas.</translation>
    </message>
    <message>
        <source>The course is in order. Chapters checked: %1. Exercises: %2.</source>
        <translation>El curso está en orden. Capítulos revisados: %1. Ejercicios: %2.</translation>
    </message>
    <message>
        <source>Includes the exercises&apos; solutions.</source>
        <translation>Incluye las soluciones de los ejercicios.</translation>
    </message>
    <message>
        <source>there is no chapter “%1”; write something like 1-5,8</source>
        <translation>no existe el capítulo «%1»; escribe algo como 1-5,8</translation>
    </message>
    <message>
        <source>the text must start with “# Its title”</source>
        <translation>el texto debe empezar por «# Su título»</translation>
    </message>
    <message>
        <source>each line must start with “+”, “-”, a space or “@@”</source>
        <translation>cada línea debe empezar por «+», «-», un espacio o «@@»</translation>
    </message>
    <message>
        <source>each change must start with a line “@@”</source>
        <translation>cada cambio debe empezar con una línea «@@»</translation>
    </message>
    <message>
        <source>the program does not have these lines; copy them from it again</source>
        <translation>el programa no tiene estas líneas; vuelve a copiarlas de él</translation>
    </message>
    <message>
        <source>this change fits in several places; add a neighbouring line</source>
        <translation>este cambio encaja en varios sitios; añade una línea vecina</translation>
    </message>
    <message>
        <source>The program does not compile</source>
        <translation>El programa no compila</translation>
    </message>
    <message>
        <source>The exercise&apos;s check does not compile</source>
        <translation>La comprobación del ejercicio no compila</translation>
    </message>
    <message>
        <source>The check could not finish</source>
        <translation>La comprobación no ha podido terminar</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>sin intentar</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superado</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>It cannot be graded: %1</source>
        <translation>No se puede corregir: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superados</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Intentados</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>it cannot be unpacked</source>
        <translation>no se puede descomprimir</translation>
    </message>
    <message>
        <source>there is no hand-in (%1) here</source>
        <translation>aquí no hay ninguna entrega (%1)</translation>
    </message>
    <message>
        <source>There are no differences.</source>
        <translation>No hay ninguna diferencia.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>a hand-in may have at most %1 files</source>
        <translation>una entrega puede tener %1 archivos como mucho</translation>
    </message>
    <message>
        <source>it is not a Cuaderno hand-in, or it is damaged</source>
        <translation>no es una entrega de Cuaderno, o está dañada</translation>
    </message>
    <message>
        <source>it is a link to outside your workspace</source>
        <translation>es un enlace que sale de tu carpeta de trabajo</translation>
    </message>
    <message>
        <source>with this file, the hand-in would be past the limit of %1 MB</source>
        <translation>con este archivo, la entrega pasaría del límite de %1 MB</translation>
    </message>
    <message>
        <source>a newer Cuaderno wrote it; update this one</source>
        <translation>viene de un Cuaderno más nuevo; actualiza este</translation>
    </message>
    <message>
        <source>it names a file outside the learner&apos;s work, “%1”</source>
        <translation>nombra un archivo que queda fuera del trabajo entregado, «%1»</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be set aside</source>
        <translation>está dañado y no se puede apartar</translation>
    </message>
    <message>
        <source>Exports only this program, as one HTML file, which is given in place of DIR.</source>
        <translation>Exporta solo este programa, como un único archivo HTML, cuyo nombre va en lugar de CARPETA.</translation>
    </message>
    <message>
        <source>The game is ready. Open %1</source>
        <translation>El juego está listo. Abre %1</translation>
    </message>
    <message>
        <source>With --json, also prints the last frame&apos;s list of shapes.</source>
        <translation>Con --json, escribe también la lista de figuras del último fotograma.</translation>
    </message>
    <message>
        <source>the site has only this game&apos;s picture. %1</source>
        <translation>el sitio solo tiene la imagen de este juego. %1</translation>
    </message>
    <message>
        <source>It opens files, and a web page has none.</source>
        <translation>Abre archivos, y una página web no los tiene.</translation>
    </message>
    <message>
        <source>It uses %1, which a web page does not have.</source>
        <translation>Usa %1, que no existe en una página web.</translation>
    </message>
    <message>
        <source>Line %1 does not compile for the web (%2).</source>
        <translation>La línea %1 no compila para la web (%2).</translation>
    </message>
    <message>
        <source>What its main receives.</source>
        <translation>Lo que recibe su main.</translation>
    </message>
    <message>
        <source>A C or C++ file to open instead of a chapter, or a hand-in to look at.</source>
        <translation>Un archivo de C o C++ que abrir en vez de un capítulo, o una entrega que mirar.</translation>
    </message>
    <message>
        <source>it is not text, or it is UTF-16; save it as UTF-8</source>
        <translation>no es texto, o está en UTF-16; guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>It uses %1. Programs with Allegro, conio or the Windows console play only on the desktop, in Cuaderno; for a web page, carry it over to juego.h.</source>
        <translation>Usa %1. Los programas con Allegro, conio o la consola de Windows solo funcionan en el escritorio, dentro de Cuaderno; para una página web, pásalo a juego.h.</translation>
    </message>
    <message>
        <source>Paste or type a program in the editor, and it will play here.</source>
        <translation>Pega o escribe un programa en el editor, y funcionará aquí.</translation>
    </message>
    <message>
        <source>The program has stopped, and did not find “%1”. Add it with “File → Add pictures, sounds or data”.</source>
        <translation>El programa se ha parado, y no encontró «%1». Añádelo con «Archivo → Añadir imágenes, sonidos o datos».</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Para moverse</translation>
    </message>
    <message>
        <source>Alt and a letter</source>
        <translation>Alt y una letra</translation>
    </message>
    <message>
        <source>Opens a menu</source>
        <translation>Abre un menú</translation>
    </message>
    <message>
        <source>Tab, Enter</source>
        <translation>Tab, Intro</translation>
    </message>
    <message>
        <source>Goes to the next link or button, and presses it</source>
        <translation>Va al siguiente enlace o botón, y lo pulsa</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>In the game, takes the controls</source>
        <translation>En el juego, toma los mandos</translation>
    </message>
    <message>
        <source>In the code, raises or lowers a number</source>
        <translation>En el código, sube o baja un número</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Flechas, Intro</translation>
    </message>
    <message>
        <source>While inspecting, points at something and goes to its line</source>
        <translation>Al inspeccionar, señala algo y va a su línea</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Says what this computer is missing, and how programs are confined.</source>
        <translation>Dice qué le falta a este equipo, y cómo se aíslan los programas.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>note</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>MISSING</source>
        <translation>FALTA</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>No falta nada.</translation>
    </message>
    <message>
        <source>Something is missing.</source>
        <translation>Falta algo.</translation>
    </message>
    <message>
        <source>there is no display for the window. These work without one:
  %1 export web
      writes the course as a site, to read and play in a browser
  %1 run %2 --shot game.png
      plays a game, and saves a picture of it
  %1 doctor
      says what this computer is missing
For the window, use a desktop session or “ssh -X”. On Windows, run “wsl --update”.</source>
        <translation>no hay pantalla para la ventana. Esto funciona sin ella:
  %1 export web
      escribe el curso como un sitio, para leerlo y jugar en un navegador
  %1 run %2 --shot juego.png
      ejecuta un juego y guarda su imagen
  %1 doctor
      dice qué le falta a este equipo
Para la ventana, usa una sesión de escritorio o «ssh -X». En Windows, ejecuta «wsl --update».</translation>
    </message>
    <message>
        <source>It needs: %1</source>
        <translation>Necesita: %1</translation>
    </message>
    <message>
        <source>Cuaderno&apos;s own files</source>
        <translation>Archivos de Cuaderno</translation>
    </message>
    <message>
        <source>Install Cuaderno again.</source>
        <translation>Vuelve a instalar Cuaderno.</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El curso</translation>
    </message>
    <message>
        <source>Games for the web</source>
        <translation>Juegos para la web</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Tipos de letra</translation>
    </message>
    <message>
        <source>Qt&apos;s dialogs in Spanish</source>
        <translation>Diálogos de Qt en español</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>there is none, so only the commands work</source>
        <translation>no hay, así que solo funcionan las órdenes</translation>
    </message>
    <message>
        <source>Confinement by seccomp</source>
        <translation>Aislamiento con seccomp</translation>
    </message>
    <message>
        <source>active; a program has no network and starts no process</source>
        <translation>activo; un programa no tiene red ni inicia procesos</translation>
    </message>
    <message>
        <source>this kernel refuses it, so no program is compiled or run</source>
        <translation>este núcleo lo rechaza, así que no se compila ni se ejecuta ningún programa</translation>
    </message>
    <message>
        <source>Confinement by Landlock</source>
        <translation>Aislamiento con Landlock</translation>
    </message>
    <message>
        <source>active; a program opens only its own files</source>
        <translation>activo; un programa solo abre sus propios archivos</translation>
    </message>
    <message>
        <source>this kernel lacks it, so a program opens no file, not even its own</source>
        <translation>este núcleo no lo tiene, así que un programa no abre ningún archivo, ni los suyos</translation>
    </message>
    <message>
        <source>Folder for your work</source>
        <translation>Carpeta de tu trabajo</translation>
    </message>
    <message>
        <source>Folder for caches</source>
        <translation>Carpeta de la caché</translation>
    </message>
    <message>
        <source>Temporary folder</source>
        <translation>Carpeta temporal</translation>
    </message>
    <message>
        <source>Games in C++</source>
        <translation>Juegos en C++</translation>
    </message>
    <message>
        <source>Listings for Allegro 4</source>
        <translation>Listados de Allegro 4</translation>
    </message>
    <message>
        <source>%1 is not installed; see “cuaderno doctor”</source>
        <translation>%1 no está instalado; mira «cuaderno doctor»</translation>
    </message>
    <message>
        <source>a course&apos;s site and a class&apos;s report cannot share a folder; choose another</source>
        <translation>la web de un curso y el informe de una clase no pueden compartir carpeta; elige otra</translation>
    </message>
    <message>
        <source>HANDIN</source>
        <translation>ENTREGA</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTA</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[ARCHIVO]</translation>
    </message>
    <message>
        <source>SLUG</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>; to be looked at: %1</source>
        <translation>; por revisar: %1</translation>
    </message>
    <message>
        <source>A workbook for learning to program games in C++.
Other commands, each with its own --help: %1.</source>
        <translation>Un cuaderno para aprender a programar juegos en C++.
Otras órdenes, cada una con su --help: %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a command; the commands are: %2</source>
        <translation>«%1» no es un archivo ni una orden; las órdenes son: %2</translation>
    </message>
    <message>
        <source>needs a look</source>
        <translation>por revisar</translation>
    </message>
    <message>
        <source>at most %1 hand-ins, with %2 MB of code and data, can be graded at once</source>
        <translation>se pueden corregir a la vez %1 entregas como mucho, con %2 MB de código y datos</translation>
    </message>
    <message>
        <source>“%1” is not a key; use left, right, up, down, space, enter, escape, backspace, mouse, a letter, a digit or, for a classic listing, one such as tab or f1</source>
        <translation>«%1» no es una tecla; usa left, right, up, down, space, enter, escape, backspace, mouse, una letra, una cifra o, en un listado clásico, otra como tab o f1</translation>
    </message>
    <message>
        <source>“%1” is a course; write --course before it</source>
        <translation>«%1» es un curso; escribe --course delante</translation>
    </message>
    <message>
        <source>These are no faults, but what a learner would read on failing:</source>
        <translation>Esto no son errores del curso, sino lo que leería quien falle:</translation>
    </message>
    <message>
        <source>Also shows in a window why it cannot start.</source>
        <translation>Si no puede abrirse, dice también en una ventana por qué.</translation>
    </message>
    <message>
        <source>It does not meet “%1”</source>
        <translation>No cumple «%1»</translation>
    </message>
    <message>
        <source>The hand-in bears another name than Moodle&apos;s, “%1”</source>
        <translation>La entrega lleva otro nombre que el de Moodle, «%1»</translation>
    </message>
    <message>
        <source>it is a ZIP; unpack it, and use the hand-ins inside</source>
        <translation>es un ZIP; descomprímelo y usa las entregas que contiene</translation>
    </message>
    <message>
        <source>it is from another course, “%1”; open that course first, from the Course menu or with --course</source>
        <translation>es de otro curso, «%1»; abre antes ese curso, desde el menú «Curso» o con --course</translation>
    </message>
    <message>
        <source>it is not a course: there is no curso.toml in it</source>
        <translation>no es un curso: no tiene un curso.toml</translation>
    </message>
    <message>
        <source>that key or section is already there</source>
        <translation>esa clave o esa sección ya aparece antes</translation>
    </message>
    <message>
        <source>in a text, write each \ as \\</source>
        <translation>dentro de un texto, cada \ se escribe \\</translation>
    </message>
    <message>
        <source>a section starts with a line such as [[parte]] or [[parte.capitulo]]</source>
        <translation>una sección empieza con una línea como [[parte]] o [[parte.capitulo]]</translation>
    </message>
    <message>
        <source>write each line as key = value, with any text between straight quotes (&quot;)</source>
        <translation>escribe cada línea como clave = valor, con los textos entre comillas rectas (&quot;)</translation>
    </message>
    <message>
        <source>it is not valid TOML at column %1: %2</source>
        <translation>no es TOML válido en la columna %1: %2</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>.%1 files</source>
        <translation>Archivos .%1</translation>
    </message>
    <message>
        <source>The newest of %1 hand-ins with this name. Not graded: %2</source>
        <translation>La más reciente de %1 entregas con este nombre. Sin corregir: %2</translation>
    </message>
    <message>
        <source>%1 is missing, as in “%2 %1”. %3</source>
        <translation>falta %1, como en «%2 %1». %3</translation>
    </message>
    <message>
        <source>the command goes before its options, as in “cuaderno %1 --help”</source>
        <translation>la orden va antes que sus opciones, como en «cuaderno %1 --help»</translation>
    </message>
    <message>
        <source>“%1” must be true or false, with no quotes</source>
        <translation>«%1» tiene que ser true o false, sin comillas</translation>
    </message>
    <message>
        <source>Paused. Click the game to go on.</source>
        <translation>En pausa. Haz clic en el juego para seguir.</translation>
    </message>
</context>
<context>
    <name>System</name>
    <message>
        <source>Read-only file system</source>
        <translation>el disco es de solo lectura</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>has llenado tu espacio en el disco</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>el disco ha fallado o se ha desconectado</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>se ha perdido la conexión con la carpeta de red</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>el sistema no lo permite</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>ese disco no admite el nombre o la operación</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>el nombre es demasiado largo</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>el archivo es demasiado grande</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>parte de la ruta no es una carpeta</translation>
    </message>
</context>
<context>
    <name>cuaderno::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
</context>
<context>
    <name>cuaderno::ChangesView</name>
    <message>
        <source>What is new since %1</source>
        <translation>Novedades desde %1</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Tus cambios</translation>
    </message>
    <message>
        <source>Your changes to %1</source>
        <translation>Tus cambios en %1</translation>
    </message>
    <message>
        <source>The chapter&apos;s changes</source>
        <translation>Cambios del capítulo</translation>
    </message>
</context>
<context>
    <name>cuaderno::ClassMenu</name>
    <message>
        <source>C&amp;lass</source>
        <translation>C&amp;lase</translation>
    </message>
    <message>
        <source>Change learner or folder…</source>
        <translation>Cambiar de persona o de carpeta…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Bring my work from a hand-in…</source>
        <translation>Traer mi trabajo de una entrega…</translation>
    </message>
    <message>
        <source>Bring my work from a hand-in</source>
        <translation>Traer mi trabajo de una entrega</translation>
    </message>
    <message>
        <source>Look at a hand-in…</source>
        <translation>Mirar una entrega…</translation>
    </message>
    <message>
        <source>Look at a hand-in</source>
        <translation>Mirar una entrega</translation>
    </message>
    <message>
        <source>Grade hand-ins…</source>
        <translation>Corregir entregas…</translation>
    </message>
    <message>
        <source>Choose the hand-ins, or Moodle&apos;s ZIP</source>
        <translation>Elige las entregas, o el ZIP de Moodle</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Your first name and surnames:</source>
        <translation>Tu nombre y tus apellidos:</translation>
    </message>
    <message>
        <source>Write your name, so that the hand-in says whose it is:</source>
        <translation>Escribe tu nombre, para que la entrega diga de quién es:</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>¿De quién es?</translation>
    </message>
    <message>
        <source>This hand-in is by %1, and you are %2. Mix it with your work?</source>
        <translation>Esta entrega es de %1, y tú eres %2. ¿Quieres mezclarla con tu trabajo?</translation>
    </message>
    <message>
        <source>Grade hand-ins</source>
        <translation>Corregir entregas</translation>
    </message>
    <message>
        <source>Which chapters? Write something like 1-5,8, or nothing for all.</source>
        <translation>¿Qué capítulos? Escribe algo como 1-5,8, o déjalo vacío para corregirlos todos.</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>corrección</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>The report and the marks are in %1</source>
        <translation>El informe y las notas están en %1</translation>
    </message>
    <message>
        <source>Grading the hand-ins…</source>
        <translation>Corrigiendo las entregas…</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>capítulo %1</translation>
    </message>
    <message>
        <source>exercise %1</source>
        <translation>ejercicio %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>It has none of your code yet.</source>
        <translation>Todavía no lleva nada de código tuyo.</translation>
    </message>
    <message>
        <source>It has your work on: %1.</source>
        <translation>Lleva tu trabajo de: %1.</translation>
    </message>
    <message>
        <source>There was nothing new to bring.</source>
        <translation>No había nada nuevo que traer.</translation>
    </message>
    <message>
        <source>Your work is here, on: %1.</source>
        <translation>Ya tienes aquí tu trabajo de: %1.</translation>
    </message>
    <message>
        <source>Grade a folder of hand-ins…</source>
        <translation>Corregir una carpeta de entregas…</translation>
    </message>
    <message>
        <source>Choose the folder that has the hand-ins</source>
        <translation>Elige la carpeta que tiene las entregas</translation>
    </message>
    <message>
        <source>This is %1&apos;s work. Hand it in as %2, and give it that name from now on?

If it is not yours, use “Class → Change learner or folder” first.</source>
        <translation>Este es el trabajo de %1. ¿Quieres entregarlo como %2, y que lleve ese nombre desde ahora?

Si no es el tuyo, usa antes «Clase → Cambiar de persona o de carpeta».</translation>
    </message>
    <message>
        <source>This hand-in has no code.</source>
        <translation>Esta entrega no tiene código.</translation>
    </message>
    <message>
        <source>This hand-in has: %1. Own games are in the File menu.</source>
        <translation>Esta entrega tiene: %1. Los juegos propios están en «Archivo → Mis juegos».</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>What you had here was newer, and stays, on: %1. The other version is in its history.</source>
        <translation>Lo que tenías aquí era más nuevo, y se queda, en: %1. La otra versión está en su historial.</translation>
    </message>
</context>
<context>
    <name>cuaderno::CodeEditor</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>cuaderno::CodeHelp</name>
    <message>
        <source>Drag it sideways to change it, or press Alt+↑ or Alt+↓.</source>
        <translation>Arrástralo a un lado para cambiarlo, o pulsa Alt+↑ o Alt+↓.</translation>
    </message>
</context>
<context>
    <name>cuaderno::CodePane</name>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Brings back the original program. Yours is kept in a backup.</source>
        <translation>Recupera el programa original. El tuyo queda en una copia de seguridad.</translation>
    </message>
    <message>
        <source>The original program is back.</source>
        <translation>Has vuelto al programa original.</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>That line is no longer in your program.</source>
        <translation>Esa línea ya no está en tu programa.</translation>
    </message>
    <message>
        <source>Nothing has changed, because your version could not be backed up. %1</source>
        <translation>No se ha cambiado nada, porque no se ha podido guardar una copia de tu versión. %1</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Your changes are not saved. %1</source>
        <translation>Tus cambios no están guardados. %1</translation>
    </message>
    <message>
        <source>That is already your program: nothing has changed.</source>
        <translation>Tu programa ya es ese: no ha cambiado nada.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>The chapter&apos;s changes</source>
        <translation>Cambios del capítulo</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Tus cambios</translation>
    </message>
    <message>
        <source>The code has changed since then. Run it again to get a fix that fits.</source>
        <translation>El código ha cambiado desde entonces. Ejecútalo de nuevo para tener un arreglo que encaje.</translation>
    </message>
    <message>
        <source>That version is now your program.</source>
        <translation>Esa versión es ahora tu programa.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Accents will take two bytes or more, so texts may change their length.</source>
        <translation>Cada acento ocupará dos bytes o más, así que los textos pueden cambiar de longitud.</translation>
    </message>
    <message>
        <source>The file is now UTF-8. Its last version in the old encoding is in its history.</source>
        <translation>El archivo ya es UTF-8. Su última versión en la codificación antigua está en su historial.</translation>
    </message>
    <message>
        <source>This file is not Unicode. It plays as it is; to read its accents and to edit it, choose its encoding.</source>
        <translation>Este archivo no es Unicode. Funciona tal como está; para leer sus acentos y editarlo, elige su codificación.</translation>
    </message>
    <message>
        <source>Choose the encoding…</source>
        <translation>Elegir la codificación…</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir a UTF-8</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
</context>
<context>
    <name>cuaderno::ColorSwatches</name>
    <message>
        <source>Another colour…</source>
        <translation>Otro color…</translation>
    </message>
</context>
<context>
    <name>cuaderno::ConsoleView</name>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>What the program writes with printf or std::cout appears here.</source>
        <translation>Aquí aparece lo que el programa escribe con printf o std::cout.</translation>
    </message>
</context>
<context>
    <name>cuaderno::DeskCheck</name>
    <message>
        <source>Desk check</source>
        <translation>Prueba de escritorio</translation>
    </message>
    <message>
        <source>Double-click a row to go to its frame.</source>
        <translation>Haz doble clic en una fila para ir a su fotograma.</translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Exportar a CSV…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Tick some variables in the Variables tab, and this table gets a row each time one of them changes.</source>
        <translation>Marca algunas variables en la pestaña «Variables» y esta tabla tendrá una fila cada vez que una de ellas cambie.</translation>
    </message>
</context>
<context>
    <name>cuaderno::Document</name>
    <message>
        <source>“%1” (%2), in column %3, does not exist in %4; remove it, or convert the file</source>
        <translation>«%1» (%2), en la columna %3, no existe en %4; quítalo o convierte el archivo</translation>
    </message>
</context>
<context>
    <name>cuaderno::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Reemplazar…</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Comentar o descomentar</translation>
    </message>
    <message>
        <source>Tidy the code</source>
        <translation>Ordenar el código</translation>
    </message>
    <message>
        <source>Complete the name</source>
        <translation>Completar el nombre</translation>
    </message>
    <message>
        <source>Go to the definition</source>
        <translation>Ir a la definición</translation>
    </message>
    <message>
        <source>Help on this name</source>
        <translation>Ayuda sobre este nombre</translation>
    </message>
    <message>
        <source>Change this line&apos;s colour…</source>
        <translation>Cambiar el color de esta línea…</translation>
    </message>
</context>
<context>
    <name>cuaderno::EncodingDialog</name>
    <message>
        <source>Windows: Dev-C++, Code::Blocks, Notepad</source>
        <translation>Windows: Dev-C++, Code::Blocks, Bloc de notas</translation>
    </message>
    <message>
        <source>MS-DOS in English: Turbo C, Borland C++</source>
        <translation>MS-DOS en inglés: Turbo C, Borland C++</translation>
    </message>
    <message>
        <source>MS-DOS in Spanish</source>
        <translation>MS-DOS en español</translation>
    </message>
    <message>
        <source>Encoding of %1</source>
        <translation>Codificación de %1</translation>
    </message>
    <message>
        <source>It cannot be this one: the file has bytes that it does not use.</source>
        <translation>No puede ser esta: el archivo tiene bytes que ella no usa.</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>Usar esta codificación</translation>
    </message>
    <message>
        <source>Choose the one in which the accents and the drawings look right; if two do, either will serve. The file does not change, and your edits will be saved in that encoding.</source>
        <translation>Elige aquella en la que los acentos y los dibujos se ven bien; si son dos, vale cualquiera. El archivo no cambia, y lo que edites se guardará en esa codificación.</translation>
    </message>
</context>
<context>
    <name>cuaderno::Examiner</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>It has no goal: call objetivo() from its main.</source>
        <translation>No tiene ningún objetivo: llama a objetivo() desde su main.</translation>
    </message>
    <message>
        <source>it did not get this far, because it had already hung.</source>
        <translation>no ha llegado hasta aquí, porque ya se había colgado.</translation>
    </message>
    <message>
        <source>your program has no function that can be used like that. Check its name, its parameters and what it returns.</source>
        <translation>tu programa no tiene una función que se pueda usar así. Revisa su nombre, sus parámetros y lo que devuelve.</translation>
    </message>
    <message>
        <source>it stopped. %1</source>
        <translation>se ha detenido. %1</translation>
    </message>
    <message>
        <source>it ended in frame %1.</source>
        <translation>ha terminado en el fotograma %1.</translation>
    </message>
    <message>
        <source>it is too slow: it took more than %1 seconds.</source>
        <translation>es demasiado lento: ha tardado más de %1 segundos.</translation>
    </message>
    <message>
        <source>I expected %1, but %2</source>
        <translation>Esperaba %1, pero %2</translation>
    </message>
    <message>
        <source>A check may start the program %1 times at most.</source>
        <translation>Una comprobación puede arrancar el programa %1 veces como mucho.</translation>
    </message>
</context>
<context>
    <name>cuaderno::ExercisePanel</name>
    <message>
        <source>You solved it with other code. Check this one (F9) to tick it again.</source>
        <translation>Lo resolviste con otro código. Comprueba este (F9) para recuperar la marca.</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>You can see it once you have solved the exercise, or read every hint.</source>
        <translation>Podrás verla cuando resuelvas el ejercicio o leas todas las pistas.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Hint (%1)</source>
        <translation>Pista (%1)</translation>
    </message>
    <message>
        <source>See it in the game</source>
        <translation>Verlo en el juego</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>You have changed the code since. Check it again (F9).</source>
        <translation>Has cambiado el código desde entonces. Vuelve a comprobarlo (F9).</translation>
    </message>
    <message>
        <source>It opens once you have solved it, or read every hint.</source>
        <translation>Se abre cuando lo resuelves o lees todas las pistas.</translation>
    </message>
</context>
<context>
    <name>cuaderno::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open a program…</source>
        <translation>Abrir un programa…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Show my program&apos;s folder</source>
        <translation>Ver la carpeta de mi programa</translation>
    </message>
    <message>
        <source>Export the course as a web site…</source>
        <translation>Exportar el curso como sitio web…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Abrir un programa</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Choose a folder for the web site</source>
        <translation>Elige una carpeta para el sitio web</translation>
    </message>
    <message>
        <source>Save the recording…</source>
        <translation>Guardar la grabación…</translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation>Guardar la grabación</translation>
    </message>
    <message>
        <source>Load a recording…</source>
        <translation>Cargar una grabación…</translation>
    </message>
    <message>
        <source>Load a recording</source>
        <translation>Cargar una grabación</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nuevo juego…</translation>
    </message>
    <message>
        <source>Add a code file…</source>
        <translation>Añadir un archivo de código…</translation>
    </message>
    <message>
        <source>History of this file…</source>
        <translation>Historial de este archivo…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado en %1</translation>
    </message>
    <message>
        <source>The site is ready, in %1</source>
        <translation>El sitio está listo, en %1</translation>
    </message>
    <message>
        <source>Export this game as a web page…</source>
        <translation>Exportar este juego como página web…</translation>
    </message>
    <message>
        <source>Export this game as a web page</source>
        <translation>Exportar este juego como página web</translation>
    </message>
    <message>
        <source>The game is ready, in %1</source>
        <translation>El juego está listo, en %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>New empty listing, to paste into</source>
        <translation>Nuevo listado vacío, para pegar</translation>
    </message>
    <message>
        <source>In C…</source>
        <translation>En C…</translation>
    </message>
    <message>
        <source>In C++…</source>
        <translation>En C++…</translation>
    </message>
    <message>
        <source>Add pictures, sounds or data…</source>
        <translation>Añadir imágenes, sonidos o datos…</translation>
    </message>
    <message>
        <source>Add pictures, sounds or data</source>
        <translation>Añadir imágenes, sonidos o datos</translation>
    </message>
    <message>
        <source>Pictures, sounds and data</source>
        <translation>Imágenes, sonidos y datos</translation>
    </message>
    <message>
        <source>Programs in C and C++</source>
        <translation>Programas en C y C++</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
</context>
<context>
    <name>cuaderno::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No aparece</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Reemplazos: %1</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Exact word</source>
        <translation>Palabra exacta</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
</context>
<context>
    <name>cuaderno::GameCanvas</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>cuaderno::GamePane</name>
    <message>
        <source>Play a new game</source>
        <translation>Jugar una partida nueva</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Rejilla</translation>
    </message>
    <message>
        <source>Inspect: which line drew this?</source>
        <translation>Inspeccionar: ¿qué línea dibuja esto?</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Desk check</source>
        <translation>Prueba de escritorio</translation>
    </message>
    <message>
        <source>See where it changes</source>
        <translation>Ver dónde cambia</translation>
    </message>
    <message>
        <source>Inside the game</source>
        <translation>El juego por dentro</translation>
    </message>
    <message>
        <source>This is where “%1” fails.</source>
        <translation>Aquí es donde falla «%1».</translation>
    </message>
    <message>
        <source>Click anything in the game, or use the arrows and Enter, to see the line that drew it.</source>
        <translation>Haz clic en algo del juego, o usa las flechas e Intro, para ver la línea que lo dibuja.</translation>
    </message>
</context>
<context>
    <name>cuaderno::GlossaryView</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
</context>
<context>
    <name>cuaderno::HeaderBar</name>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Capítulo anterior</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Capítulo siguiente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>cuaderno::HelpView</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Put the caret on a name and press F1 to read what it does. Anywhere else, F1 lists all of juego.h.</source>
        <translation>Pon el cursor sobre un nombre y pulsa F1 para leer qué hace. En cualquier otro sitio, F1 enseña todo juego.h.</translation>
    </message>
</context>
<context>
    <name>cuaderno::HistoryDialog</name>
    <message>
        <source>What restoring it would change</source>
        <translation>Lo que cambiaría al restaurarla</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Historial de %1</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>El original</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurar esta versión</translation>
    </message>
    <message>
        <source>Choose a version to see what restoring it would change. The present one is kept too.</source>
        <translation>Elige una versión para ver qué cambiaría al restaurarla. La de ahora también se guarda.</translation>
    </message>
</context>
<context>
    <name>cuaderno::LearnerDialog</name>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>This computer&apos;s common workbook</source>
        <translation>El cuaderno común de este equipo</translation>
    </message>
    <message>
        <source>I am new…</source>
        <translation>Es mi primera vez…</translation>
    </message>
    <message>
        <source>USB stick or network…</source>
        <translation>Memoria USB o red…</translation>
    </message>
    <message>
        <source>Choose your name. Each person&apos;s work is kept apart.</source>
        <translation>Elige tu nombre. El trabajo de cada persona se guarda aparte.</translation>
    </message>
    <message>
        <source>I am new</source>
        <translation>Es mi primera vez</translation>
    </message>
    <message>
        <source>Your first name and surnames:</source>
        <translation>Tu nombre y tus apellidos:</translation>
    </message>
    <message>
        <source>Choose a folder for your work</source>
        <translation>Elige una carpeta para tu trabajo</translation>
    </message>
    <message>
        <source>This folder already has work in it. Choose your name:</source>
        <translation>En esta carpeta ya hay trabajo. Elige tu nombre:</translation>
    </message>
</context>
<context>
    <name>cuaderno::LessonPane</name>
    <message>
        <source>Lesson and exercises</source>
        <translation>Lección y ejercicios</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Ex. %1</source>
        <translation>Ej. %1</translation>
    </message>
    <message>
        <source>CHAPTER %1 · %2 MIN</source>
        <translation>CAPÍTULO %1 · %2 MIN</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>EXERCISE %1</source>
        <translation>EJERCICIO %1</translation>
    </message>
</context>
<context>
    <name>cuaderno::LessonView</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
</context>
<context>
    <name>cuaderno::MainWindow</name>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Curso</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>Run while I type</source>
        <translation>Ejecutar mientras escribo</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Panel siguiente</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Your changes could not be saved, and will be lost if you quit.</source>
        <translation>No se han podido guardar tus cambios, y se perderán si sales.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>Export to CSV</source>
        <translation>Exportar a CSV</translation>
    </message>
    <message>
        <source>desk check</source>
        <translation>prueba de escritorio</translation>
    </message>
    <message>
        <source>Search the course…</source>
        <translation>Buscar en el curso…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Hand-in by %1 (read only)</source>
        <translation>Entrega de %1 (solo lectura)</translation>
    </message>
    <message>
        <source>Previous pane</source>
        <translation>Panel anterior</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Back to the page before</source>
        <translation>Volver a la página anterior</translation>
    </message>
</context>
<context>
    <name>cuaderno::OtherCourseMenu</name>
    <message>
        <source>Open another course</source>
        <translation>Abrir otro curso</translation>
    </message>
    <message>
        <source>Cuaderno&apos;s own course</source>
        <translation>El curso de Cuaderno</translation>
    </message>
    <message>
        <source>Choose its folder…</source>
        <translation>Elegir su carpeta…</translation>
    </message>
    <message>
        <source>Choose the course&apos;s folder</source>
        <translation>Elige la carpeta del curso</translation>
    </message>
</context>
<context>
    <name>cuaderno::OverlayLegend</name>
    <message>
        <source>Hitboxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>sin comprobar</translation>
    </message>
    <message>
        <source>no hit</source>
        <translation>no choca</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>choca</translation>
    </message>
    <message>
        <source>None now: this frame calls no chocan, estaDentro or mostrarCaja.</source>
        <translation>Ahora no hay ninguna: este fotograma no llama a chocan, estaDentro ni mostrarCaja.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Trayectorias</translation>
    </message>
    <message>
        <source>parabola</source>
        <translation>parábola</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>time counted</source>
        <translation>tiempo contado</translation>
    </message>
    <message>
        <source>just fired</source>
        <translation>acaba de tocar</translation>
    </message>
    <message>
        <source>None now: the program has no Temporizador.</source>
        <translation>Ahora no hay ninguno: el programa no tiene ningún Temporizador.</translation>
    </message>
    <message>
        <source>Turn on an overlay, above the game, to see what the program is working out.</source>
        <translation>Enciende una capa, sobre el juego, para ver lo que el programa está calculando.</translation>
    </message>
    <message>
        <source>course</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>before your change</source>
        <translation>antes del cambio</translation>
    </message>
    <message>
        <source>has been</source>
        <translation>ha estado</translation>
    </message>
    <message>
        <source>will be</source>
        <translation>estará</translation>
    </message>
    <message>
        <source>the curve before your change</source>
        <translation>la curva antes del cambio</translation>
    </message>
    <message>
        <source>a picture drawn</source>
        <translation>una imagen dibujada</translation>
    </message>
    <message>
        <source>None now: this frame draws no picture with Allegro&apos;s draw_sprite or blit.</source>
        <translation>Ahora no hay: este fotograma no dibuja ninguna imagen con draw_sprite o blit, de Allegro.</translation>
    </message>
    <message>
        <source>Pause the game to see where Allegro&apos;s sprites go.</source>
        <translation>Pon el juego en pausa para ver por dónde van los sprites de Allegro.</translation>
    </message>
    <message>
        <source>None now: the program has started no timer with Allegro&apos;s install_int.</source>
        <translation>Ahora no hay: el programa no ha puesto en marcha ningún reloj con install_int, de Allegro.</translation>
    </message>
    <message>
        <source>Nothing to add now: this frame calls no alturaEn or mostrarTrayectoria. Pause the game to see where things go.</source>
        <translation>Ahora no añade nada: este fotograma no llama a alturaEn ni a mostrarTrayectoria. Pon el juego en pausa para ver por dónde van las cosas.</translation>
    </message>
</context>
<context>
    <name>cuaderno::OwnGameMenu</name>
    <message>
        <source>My games</source>
        <translation>Mis juegos</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuevo juego</translation>
    </message>
    <message>
        <source>What is your game called?</source>
        <translation>¿Cómo se llama tu juego?</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>Add a code file</source>
        <translation>Añadir un archivo de código</translation>
    </message>
    <message>
        <source>What is the file called? Your program will include it.</source>
        <translation>¿Cómo se llama el archivo? Tu programa lo incluirá.</translation>
    </message>
    <message>
        <source>Now you can draw it: dibujarSprite(&quot;%1&quot;, x, y);</source>
        <translation>Ya puedes dibujarla: dibujarSprite(&quot;%1&quot;, x, y);</translation>
    </message>
    <message>
        <source>You have not started any yet</source>
        <translation>Aún no has empezado ninguno</translation>
    </message>
    <message>
        <source>choose its encoding first</source>
        <translation>elige antes su codificación</translation>
    </message>
    <message>
        <source>%1 is now beside your program.</source>
        <translation>%1 ya está junto a tu programa.</translation>
    </message>
    <message>
        <source>%1 is copied, but a program cannot use that kind of file. Save a picture as PNG.</source>
        <translation>%1 se ha copiado, pero un programa no puede usar ese tipo de archivo. Si es una imagen, guárdala como PNG.</translation>
    </message>
</context>
<context>
    <name>cuaderno::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>No hay ningún problema.</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Arreglarlo</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message>
        <source>Change it to “%1”</source>
        <translation>Cambiarlo por «%1»</translation>
    </message>
    <message>
        <source>Show %1 more. Fix this one first: it may be their cause.</source>
        <translation>Ver %1 más. Arregla primero este: puede ser la causa de los demás.</translation>
    </message>
    <message>
        <source>Original message</source>
        <translation>Mensaje original</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Called from %1</source>
        <translation>Llamada desde %1</translation>
    </message>
</context>
<context>
    <name>cuaderno::SearchBox</name>
    <message>
        <source>Search the course…</source>
        <translation>Buscar en el curso…</translation>
    </message>
    <message>
        <source>Code of chapter %1</source>
        <translation>Código del capítulo %1</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Capítulo %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Nothing in the course has those words.</source>
        <translation>No hay nada en el curso con esas palabras.</translation>
    </message>
</context>
<context>
    <name>cuaderno::SettingsView</name>
    <message>
        <source>Change a number in your code for something like ajuste(&quot;gravedad&quot;, 2, 0, 10) and it gets a slider here: a name, a first value, a minimum and a maximum.</source>
        <translation>Cambia un número de tu código por algo como ajuste(&quot;gravedad&quot;, 2, 0, 10) y aquí tendrá un deslizador. Son su nombre, su valor inicial, el mínimo y el máximo.</translation>
    </message>
    <message>
        <source>Back to the value in the code</source>
        <translation>Volver al valor del código</translation>
    </message>
</context>
<context>
    <name>cuaderno::StatusLine</name>
    <message>
        <source>Read only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>○ Waiting for your folder</source>
        <translation>○ Esperando a tu carpeta</translation>
    </message>
    <message>
        <source>○ Press Ctrl+R to run your changes</source>
        <translation>○ Pulsa Ctrl+R para ejecutar tus cambios</translation>
    </message>
    <message>
        <source>○ Compiling…</source>
        <translation>○ Compilando…</translation>
    </message>
    <message>
        <source>✕ Your code has a problem</source>
        <translation>✕ Tu código tiene un problema</translation>
    </message>
    <message>
        <source>● Up to date with your code</source>
        <translation>● Al día con tu código</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Seed %1 · frame %2</source>
        <translation>Semilla %1 · fotograma %2</translation>
    </message>
    <message>
        <source>○ Typing…</source>
        <translation>○ Escribiendo…</translation>
    </message>
    <message>
        <source>○ Waiting for your program</source>
        <translation>○ Esperando tu programa</translation>
    </message>
</context>
<context>
    <name>cuaderno::TimeControls</name>
    <message>
        <source>Pause or go on</source>
        <translation>Pausar o seguir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Un fotograma atrás</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>Un fotograma adelante</translation>
    </message>
    <message>
        <source>Loop the last three seconds</source>
        <translation>Repetir en bucle los últimos tres segundos</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>cuaderno::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag it to travel through the game. Marks above the line are hits, those below are keys, and ✕ is a fault.</source>
        <translation>Arrástrala para viajar por la partida. Las marcas de arriba son choques; las de abajo, teclas; y ✕ es un fallo.</translation>
    </message>
</context>
<context>
    <name>cuaderno::TraceModel</name>
    <message>
        <source>frame</source>
        <translation>fotograma</translation>
    </message>
</context>
<context>
    <name>cuaderno::VariablesView</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Tick a variable to follow it in the desk check.</source>
        <translation>Marca una variable para seguirla en la prueba de escritorio.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>The desk check has room for %1 values.</source>
        <translation>En la prueba de escritorio caben %1 valores.</translation>
    </message>
</context>
<context>
    <name>cuaderno::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>Modo proyector</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Letra más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Letra más pequeña</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>Letra normal</translation>
    </message>
</context>
<context>
    <name>cuaderno::Workbook</name>
    <message>
        <source>its id has changed; open Cuaderno again</source>
        <translation>su «id» ha cambiado; vuelve a abrir Cuaderno</translation>
    </message>
    <message>
        <source>Your progress is not saved. %1</source>
        <translation>Tu progreso no está guardado. %1</translation>
    </message>
    <message>
        <source>The list of your solved exercises was damaged, and has been set aside as %1. Your code is whole: check each exercise again to tick it.</source>
        <translation>La lista de tus ejercicios resueltos estaba dañada y se ha apartado como %1. Tu código está entero: vuelve a comprobar cada ejercicio para marcarlo.</translation>
    </message>
</context>
<context>
    <name>cuaderno::WorkingFiles</name>
    <message>
        <source>%1 had other work saved in it, which stays. What you typed meanwhile is in “File → History of this file”.</source>
        <translation>En %1 había otro trabajo guardado, que se conserva. Lo que has escrito mientras tanto está en «Archivo → Historial de este archivo».</translation>
    </message>
    <message>
        <source>The course has a new version of %1. Yours stays as it is; “Restore” brings the new one.</source>
        <translation>El curso trae una versión nueva de %1. La tuya sigue como estaba; con «Restaurar» tendrás la nueva.</translation>
    </message>
</context>
</TS>
