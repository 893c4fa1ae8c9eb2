#include "protocol/dialect.h"

namespace cuaderno {

bool includes(std::string_view source, std::string_view header) {
    constexpr std::size_t longestLead = 80;
    for (std::size_t at = source.find(header); at != std::string_view::npos;
         at = source.find(header, at + 1)) {
        const std::string_view near = source.substr(0, at).substr(at - std::min(at, longestLead));
        std::string before(near.substr(near.find_last_of("\r\n") + 1));
        std::erase_if(before, [](unsigned char byte) { return byte <= ' ' || byte > '~'; });
        if (before == "#include") return true;
    }
    return false;
}

Dialect dialectOf(const std::vector<File>& sources) {
    // "juego.h" is also a natural name for a header of one's own.
    const bool hasOwnHeader = std::ranges::find(sources, "juego.h", &File::name) != sources.end();
    for (const File& source : sources) {
        if (includes(source.bytes, "<juego.h>") || includes(source.bytes, "<comprobar.h>") ||
            includes(source.bytes, "\"comprobar.h\"") ||
            (!hasOwnHeader && includes(source.bytes, "\"juego.h\"")))
            return Dialect::Juego;
    }
    return !sources.empty() && foldedName(sources.front().name).ends_with(".c") ? Dialect::ClassicC
                                                                                : Dialect::ClassicCpp;
}

std::string foldedName(std::string_view name) {
    std::string folded(name);
    for (char& letter : folded) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
        if (letter == '\\') letter = '/';
    }
    return folded;
}

} // namespace cuaderno
