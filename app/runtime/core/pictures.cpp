#include "runtime/core/pictures.h"

#include "protocol/limits.h"
#include "runtime/core/host.h"

#include <map>
#include <memory>
#include <stb/stb_image.h>

namespace cuaderno::runtime {
namespace {

std::span<const File> pictureFiles;

[[noreturn]] void refuse(const char* id, std::string_view name, const std::string& why) {
    const std::string quoted(name.substr(0, 200));
    host::fail(Status::Crashed,
               {Severity::Error, id, quoted + ": " + why, {quoted, std::to_string(limits::pictureSide)}});
}

Image decode(const File& file) {
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.bytes.data());
    const auto size = static_cast<int>(file.bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, size, &width, &height, nullptr) != 0 &&
        std::max(width, height) > limits::pictureSide)
        refuse("picture-size", file.name, "the picture is too large");
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
        stbi_load_from_memory(bytes, size, &width, &height, nullptr, 4), stbi_image_free);
    if (!rgba) refuse("bad-picture", file.name, stbi_failure_reason());

    Image image{static_cast<std::uint16_t>(width), static_cast<std::uint16_t>(height), {}};
    for (const stbi_uc* pixel = rgba.get(); image.pixels.size() < std::size_t{image.width} * image.height;
         pixel += 4) {
        const Argb alpha = pixel[3];
        image.pixels.push_back(alpha << 24U | pixel[0] * alpha / 255 << 16U | pixel[1] * alpha / 255 << 8U |
                               pixel[2] * alpha / 255);
    }
    return image;
}

} // namespace

void usePictures(const std::vector<File>& files) {
    pictureFiles = files;
}

const Sprite& pictureNamed(std::string_view name) {
    // Never destroyed: the last frame is lowered after the program's statics have gone.
    static auto& decoded = *new std::map<std::string_view, Sprite>;
    if (const auto known = decoded.find(name); known != decoded.end()) return known->second;
    const auto file = std::ranges::find(pictureFiles, name, &File::name);
    if (file == pictureFiles.end()) refuse("unknown-picture", name, "no such picture");
    Image image = decode(*file);
    const Rect art = boxAroundArt(image);
    return decoded[file->name] = {file->name, std::move(image), {}, art};
}

} // namespace cuaderno::runtime
