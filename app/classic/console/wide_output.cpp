#include "classic/console/wide_output.h"

#include "runtime/core/text.h"

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cwchar>
#include <iostream>
#include <utf8.h>

namespace cuaderno::classic::console {
namespace {

void putWide(char32_t character) {
    std::string bytes;
    utf8::append(runtime::isCharacter(character) ? character : U'?', bytes);
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

class WideBuffer : public std::wstreambuf {
    int_type overflow(int_type character) override {
        if (character != traits_type::eof()) putWide(character);
        return traits_type::not_eof(character);
    }
};

} // namespace

void redirectWideOutput() {
    // Never destroyed: the streams are flushed after the statics have gone.
    std::wcout.rdbuf(new WideBuffer);
    std::wcerr.rdbuf(std::wcout.rdbuf());
}

int printWide(const wchar_t* format, ...) { // NOLINT(cert-dcl50-cpp,modernize-avoid-variadic-functions)
    std::array<wchar_t, 16'384> text{};
    va_list arguments;
    va_start(arguments, format);
    const int written = std::vswprintf(text.data(), text.size() - 1, format, arguments);
    va_end(arguments);
    for (const wchar_t character : std::wstring_view(text.data())) putWide(static_cast<char32_t>(character));
    return written;
}

} // namespace cuaderno::classic::console
