// AddressSanitizer's options for the compiler, which is given no environment.

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
extern "C" const char* __asan_default_options() {
    // LLVM's headers would poison memory that its library, built without the sanitizer, then hands out. The
    // rest keeps Clang's millions of allocations, and so each fork, cheap.
    return "allow_user_poisoning=0:malloc_context_size=0:quarantine_size_mb=4:detect_leaks=0";
}
