// Every limit that a program can run into. docs/limits.md states them for users.
#pragma once

#include <chrono>
#include <cstddef>

namespace cuaderno::limits {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

inline constexpr std::size_t sourceBytes = 2 * mebibyte;
inline constexpr std::size_t programFiles = 256;
inline constexpr std::size_t programBytes = 32 * mebibyte;
inline constexpr std::size_t recordingBytes = 16 * mebibyte;
inline constexpr std::size_t messageBytes = 64 * mebibyte;

inline constexpr std::chrono::seconds compileTime{10};
inline constexpr std::size_t compilerMemory = 1024 * mebibyte;
inline constexpr std::size_t diagnostics = 50;

inline constexpr int frames = 24 * 60 * 60 * 60; // a day
inline constexpr std::chrono::seconds frameTime{2};
inline constexpr std::size_t gameMemory = 256 * mebibyte;
inline constexpr std::size_t gameStack = 8 * mebibyte;
inline constexpr std::size_t checkpointBytes = 64 * mebibyte;
inline constexpr std::size_t outputPerFrame = mebibyte;
inline constexpr std::size_t consoleBytes = mebibyte;
inline constexpr std::size_t shownConsoleBytes = mebibyte / 64;
inline constexpr std::size_t privateFolderBytes = 64 * mebibyte;
inline constexpr std::size_t privateFolderEntries = 1000;
inline constexpr std::size_t openFiles = 512;

inline constexpr std::size_t drawsPerFrame = 100'000;
inline constexpr double paintedPixelsPerFrame = 50e6;
inline constexpr std::size_t timers = 10'000;
inline constexpr std::size_t pathPoints = 256;
inline constexpr float coordinate = 100'000;
inline constexpr int smallestScreen = 16;
inline constexpr int largestScreen = 1280;
inline constexpr int largestGraphicsMode = 2048;

inline constexpr int pictureSide = 512;
inline constexpr std::size_t customCharacters = 256;
inline constexpr std::size_t settings = 32;
inline constexpr std::size_t beepsAtOnce = 32;
inline constexpr float beepMs = 5000;

inline constexpr std::size_t listedParts = 2048;
inline constexpr std::size_t valuesPerVariable = 2500;
inline constexpr std::size_t values = 10'000;
inline constexpr std::size_t valueDepth = 16;
inline constexpr std::size_t plottedNumbers = 1000;
inline constexpr std::size_t pinnedValues = 8;
inline constexpr std::size_t traceRows = 10'000;
inline constexpr std::size_t stackCalls = 20;

inline constexpr int matchFrames = 10 * 60 * 60; // ten minutes
inline constexpr std::chrono::seconds matchTime{10};
inline constexpr std::size_t sightBytes = 32 * mebibyte;
inline constexpr std::size_t matches = 200;

/// The files last shown keep all their undo, and the rest share the bytes.
inline constexpr int filesWithWholeUndo = 8;
inline constexpr int olderUndoBytes = mebibyte;

inline constexpr std::size_t handInBytes = 32 * mebibyte;
inline constexpr std::size_t handInFiles = 4096;
inline constexpr std::size_t handIns = 10'000;
inline constexpr std::size_t gradedBytes = 512 * mebibyte;
inline constexpr std::size_t nameLength = 60;

} // namespace cuaderno::limits
