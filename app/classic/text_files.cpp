#include "classic/text_files.h"

#include "classic/file_names.h"

#include <utility>

namespace cuaderno::classic {
namespace {

/// With plain line ends. Nothing unless it is text, and every line of it ends with CRLF.
std::optional<std::string> readWindowsText(FILE* file) {
    std::string text;
    bool hasLines = false;
    for (int byte = std::fgetc(file); byte != EOF; byte = std::fgetc(file)) {
        if (byte == 0 || (byte == '\n' && !text.ends_with('\r'))) return std::nullopt;
        if (byte == '\n') text.pop_back();
        hasLines = hasLines || byte == '\n';
        text += static_cast<char>(byte);
    }
    return hasLines ? std::optional(text) : std::nullopt;
}

/// A real file, since the streams of C++ read from its descriptor.
FILE* openCopy(const std::string& text) {
    constexpr auto name = ".text";
    FILE* const copy = std::fopen(name, "w+");
    if (!copy) return nullptr;
    std::remove(name);
    if (std::fwrite(text.data(), 1, text.size(), copy) == text.size() && std::fflush(copy) == 0) return copy;
    std::fclose(copy);
    return nullptr;
}

} // namespace

FILE* openFile(const char* name, const char* mode) {
    FILE* file = std::fopen(findFile(name).value_or(name).c_str(), mode);
    const std::string_view how = mode;
    if (!file || (how != "r" && how != "rt")) return file;
    const auto text = readWindowsText(file);
    if (FILE* const copy = text ? openCopy(*text) : nullptr) std::fclose(std::exchange(file, copy));
    // Flushing also takes the descriptor to where the stream is.
    std::fseek(file, 0, SEEK_SET);
    std::fflush(file);
    return file;
}

} // namespace cuaderno::classic

// The executable's definition takes the place of the C library's, which is what std::ifstream calls.
FILE* fopen64(const char* filename, const char* modes) {
    return cuaderno::classic::openFile(filename, modes);
}
