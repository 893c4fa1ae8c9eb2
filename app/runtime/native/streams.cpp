#include "runtime/native/streams.h"

#include "runtime/core/controls.h"
#include "runtime/core/host.h"
#include "runtime/core/stage.h"
#include "runtime/native/dialect.h"

#include <cstdio>
#include <cstring>
#include <ext/stdio_sync_filebuf.h>
#include <iostream>
#include <unistd.h>
#include <utility>

namespace cuaderno::runtime {
namespace {

// Not on the heap, whose layout must not depend on when the output is taken.
std::array<char, 2 * limits::consoleBytes + limits::outputPerFrame> output;
std::size_t outputSize = 0;
std::size_t outputUntaken = 0;

std::string_view keptOutput() {
    return std::string_view(output.data(), outputSize)
        .substr(outputSize - std::min(outputSize, limits::consoleBytes));
}

ssize_t writeOutput(void* /*cookie*/, const char* bytes, std::size_t size) {
    static int frame = 0;
    static std::size_t sizeThisFrame = 0;
    if (std::exchange(frame, stage.frame) != stage.frame) sizeThisFrame = 0;
    if (size > limits::outputPerFrame - sizeThisFrame)
        host::fail(Status::Limit, {Severity::Error,
                                   "output-limit",
                                   "too much output in one frame",
                                   {std::to_string(limits::outputPerFrame / limits::mebibyte)}});
    sizeThisFrame += size;
    dialect::showOutput({bytes, size});
    return static_cast<ssize_t>(size);
}

ssize_t readInput(void* /*cookie*/, char* bytes, std::size_t size) {
    return static_cast<ssize_t>(dialect::readLine(bytes, size));
}

ssize_t writeDescriptor(int descriptor, const char* bytes, std::size_t size) {
    const bool isConsole = descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO;
    return isConsole ? writeOutput(nullptr, bytes, size) : write(descriptor, bytes, size);
}

ssize_t readDescriptor(int descriptor, char* bytes, std::size_t size) {
    return descriptor == STDIN_FILENO ? readInput(nullptr, bytes, size) : read(descriptor, bytes, size);
}

bool staySynchronised() {
    return true;
}

int stayUnbuffered(FILE* stream, char* buffer, int mode, std::size_t size) {
    return stream == stdout ? 0 : setvbuf(stream, buffer, mode, size);
}

} // namespace

void redirectStreams() {
    stdin = fopencookie(nullptr, "r", {readInput, nullptr, nullptr, nullptr});
    stdout = stderr = fopencookie(nullptr, "w", {nullptr, writeOutput, nullptr, nullptr});
    // Unbuffered, so that what a game prints just before it crashes is seen.
    setvbuf(stdout, nullptr, _IONBF, 0);

    static __gnu_cxx::stdio_sync_filebuf<char> inputBuffer(stdin);
    static __gnu_cxx::stdio_sync_filebuf<char> outputBuffer(stdout);
    std::cin.rdbuf(&inputBuffer);
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->rdbuf(&outputBuffer);
}

Substitutes streamSubstitutes() {
    return {
        {"write", addressOf(writeDescriptor)},
        {"read", addressOf(readDescriptor)},
        {"setvbuf", addressOf(stayUnbuffered)},
        {"_ZNSt8ios_base15sync_with_stdioEb", addressOf(staySynchronised)},
    };
}

void keepOutput(std::string_view text) {
    if (text.size() > output.size() - outputSize) {
        const std::string_view kept = keptOutput();
        std::memmove(output.data(), kept.data(), kept.size());
        outputSize = kept.size();
    }
    outputSize += text.copy(output.data() + outputSize, text.size());
    outputUntaken += text.size();
}

std::string takeOutput() {
    const std::string_view kept = keptOutput();
    return std::string(kept.substr(kept.size() - std::min(kept.size(), std::exchange(outputUntaken, 0))));
}

void retellOutput() {
    outputUntaken = outputSize;
}

std::optional<std::string> lineBeingTyped() {
    return controls.isWaitingForLine ? std::optional(controls.typed) : std::nullopt;
}

} // namespace cuaderno::runtime
