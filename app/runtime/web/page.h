// What a game imports from its page. app/site/scripts/machine.js is the other side.
#pragma once

#include <cstddef>
#include <cstdint>

#define FROM_PAGE(name) [[clang::import_module("page"), clang::import_name(#name)]]

namespace cuaderno::runtime::page {

FROM_PAGE(seed) std::uint32_t seed();
/// Copies a picture's name or its bytes, unless `buffer` is null. Returns the size, or -1 past the last
/// picture.
FROM_PAGE(picture) int picture(int index, bool wantsName, char* buffer);

/// Takes the next event up to `frame`: its kind, key, x and y. Returns its text's size, or -1 if there is
/// none.
FROM_PAGE(nextEvent) int nextEvent(int frame, float* numbers, char* text, std::size_t capacity);
FROM_PAGE(mayBegin) bool mayBegin(int frame);
/// Returns when the page wants more frames. Asyncify unwinds the game's stack meanwhile.
FROM_PAGE(pause) void pause();
/// `fault` is null for a program that has simply finished.
FROM_PAGE(end) [[noreturn]] void end(const char* fault, std::size_t size);

/// `typed` is null unless the program is waiting for a line.
FROM_PAGE(beginFrame)
void beginFrame(int number, int width, int height, int footer, const char* typed, std::size_t size);
/// `content` is a path's points, a label's bytes or an image's pixels, and `count` how many.
FROM_PAGE(addPrimitive)
void addPrimitive(int shape, int layer, int stroke, std::uint32_t color, const float* bounds,
                  const void* content, std::size_t count, int imageWidth, std::size_t imageHash);
FROM_PAGE(addSetting)
void addSetting(const char* name, std::size_t size, float value, float minimum, float maximum);
FROM_PAGE(addKey) void addKey(std::size_t key);

FROM_PAGE(isAudible) bool isAudible();
FROM_PAGE(sound) void sound(const std::int16_t* samples, std::size_t count, int samplesPerSecond);
FROM_PAGE(print) void print(const std::uint8_t* bytes, std::size_t size);

} // namespace cuaderno::runtime::page
