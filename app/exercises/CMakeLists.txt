find_package(QuaZip-Qt6 REQUIRED GLOBAL)

add_library(exercises STATIC exam.cpp exam_pool.cpp examiner.cpp grades.cpp submissions.cpp)
target_link_libraries(exercises PUBLIC course session workspace PRIVATE explain render QuaZip::QuaZip)
