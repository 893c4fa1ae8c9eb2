// Joins the console, Allegro and the pace to the runner.
#include "runtime/native/dialect.h"

#include "classic/allegro/drivers.h"
#include "classic/console/commands.h"
#include "classic/console/console.h"
#include "classic/console/console_input.h"
#include "classic/console/wide_output.h"
#include "classic/keyboard.h"
#include "classic/text_files.h"
#include "protocol/dialect.h"
#include "runtime/core/controls.h"
#include "runtime/core/virtual_clock.h"
#include "runtime/native/clocks.h"

#include <clocale>
#include <cstdio>

namespace cuaderno::runtime {
namespace {

using namespace classic;

// What work costs, in a program that does not pause: roughly what it did on a PC of the late nineties.
constexpr Time loopTurn = 20ns;
constexpr Time volatileRead = 2us;
constexpr Time clockReading = 10us;
constexpr Time printedByte = 10us;

void onLoopTurn() {
    turn(loopTurn);
}

void onVolatileRead() {
    poll(volatileRead);
}

clock_t clockInMilliseconds() {
    return steadyNow() / 1ms;
}

/// On Windows, any locale but "C" has the console take Windows-1252.
const char* chooseLocale(int category, const char* name) {
    if (name && (category == LC_ALL || category == LC_CTYPE))
        console::setCodePage(std::string_view(name) == "C" ? console::CodePage::Dos
                                                           : console::CodePage::Windows);
    const char* chosen = std::setlocale(category, name);
    return chosen ? chosen : "C";
}

int flush(FILE* stream) {
    if (stream != stdin) return std::fflush(stream);
    console::dropLine();
    return 0;
}

} // namespace

Substitutes dialect::substitutes() {
    Substitutes all{
        {loopTurnsSymbol, addressOf(onLoopTurn)},
        {volatileReadSymbol, addressOf(onVolatileRead)},
        {"clock", addressOf(clockInMilliseconds)},
        {"fopen", addressOf(openFile)},
        {"setlocale", addressOf(chooseLocale)},
        {"wprintf", addressOf(console::printWide)},
        {"fflush", addressOf(flush)},
        {"system", addressOf(console::runCommand)},
    };
    all.merge(allegro::drawingSubstitutes());
    all.merge(allegro::fileSubstitutes());
    all.merge(allegro::modeSubstitutes());
    return all;
}

void dialect::begin(const CodeMap& code) {
    controls.listener = noteInput;
    console::open();
    console::redirectWideOutput();
    console::setArrowPrefix(std::ranges::count(code.module().flags, expects224Symbol) > 0 ? 224 : 0);
    sendKeysTo(console::queueKey);
    allegro::nameTimersFrom(code);
}

void dialect::sleep(std::chrono::nanoseconds time) {
    classic::pause(time);
}

void dialect::beforeReadingClock() {
    poll(clockReading);
}

void dialect::showOutput(std::string_view bytes) {
    console::writeOutput(bytes);
    work(printedByte * bytes.size());
}

std::string dialect::unsettledOutput() {
    return console::unsettledOutput();
}

std::size_t dialect::readLine(char* bytes, std::size_t size) {
    return console::readLine(bytes, size);
}

} // namespace cuaderno::runtime
