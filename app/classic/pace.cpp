#include "classic/pace.h"

#include "classic/keyboard.h"
#include "runtime/core/virtual_clock.h"

#include <vector>

namespace cuaderno::classic {
namespace {

/// How much work may be waiting for a pause to cover it.
constexpr Time patience = 250ms;
/// Less is not worth the trouble of running the devices.
constexpr Time smallestStep = 200us;
/// With so many polls and no drawing, the program is waiting for something.
constexpr int pollsOfABusyWait = 256;
/// A loop that wipes the screen and paints it again asks for no more keys than this in each lap.
constexpr int mostPollsInAPicture = 64;
constexpr Time shortestDelayLoop = 1ms;

/// Never destroyed: Allegro closes down after our statics have gone.
std::vector<Device>& devices = *new std::vector<Device>;

/// Work that has not moved the clock yet, and how much of it the next poll, or further work, lets pass.
Time owed{};
Time creditAtPoll = patience;
Time creditAtWork = patience;
int idlePolls = 0;
/// Whether work has moved the clock since the last pause.
bool isUnpaced = false;
Time turnsWithoutDrawing{};
int pollsInThisPicture = mostPollsInAPicture;
/// These would show the picture half painted, so they let no time pass.
int pollsToHold = 0;
/// A timer's function takes no time.
bool isInDevice = false;

void elapse(Time time) {
    owed = {};
    isInDevice = true;
    for (const Time end = runtime::sinceStart() + time; runtime::sinceStart() < end;) {
        const Time step = std::min(end - runtime::sinceStart(), runtime::untilNextFrame());
        // By index: a timer's function may plug in another.
        for (std::size_t index = 0; index < devices.size(); ++index) { // NOLINT(modernize-loop-convert)
            if (devices[index].runUntil) devices[index].runUntil(runtime::sinceStart() + step);
        }
        runtime::pass(step);
        deliverInput();
    }
    isInDevice = false;
}

Time takeDrawingTime() {
    Time time{};
    for (const Device& device : devices) {
        if (device.takeDrawingTime) time += device.takeDrawingTime();
    }
    return time;
}

void pauseExactly(Time time) {
    takeDrawingTime();
    elapse(time);
    creditAtPoll = creditAtWork = patience;
    idlePolls = pollsToHold = 0;
    pollsInThisPicture = mostPollsInAPicture;
    turnsWithoutDrawing = {};
    isUnpaced = false;
}

void payForWork() {
    elapse(owed);
    isUnpaced = true;
}

} // namespace

void plugIn(Device device) {
    if (std::ranges::count(devices, device) == 0) devices.push_back(device);
}

void pause(Time time) {
    // Such a pause only spared the processor: it was the drawing that set the pace.
    constexpr Time token = 5ms;
    if (isInDevice) return;
    if (time <= 0ns) return poll(smallestStep);
    pauseExactly(time < token ? std::clamp(owed + takeDrawingTime(), time, frameTime) : time);
}

void pauseUntilNextFrame() {
    if (!isInDevice) pauseExactly(runtime::untilNextFrame());
}

void poll(Time cost) {
    if (isInDevice) return;
    turnsWithoutDrawing = {};
    pollsInThisPicture = std::min(pollsInThisPicture + 1, mostPollsInAPicture);
    if (pollsToHold > 0) {
        --pollsToHold;
        owed += cost;
        return;
    }
    const Time drawing = takeDrawingTime();
    if (drawing > 0ns) {
        if (idlePolls == pollsOfABusyWait) creditAtPoll = patience; // that wait was its pause
        idlePolls = 0;
    } else if (idlePolls < pollsOfABusyWait) {
        if (++idlePolls == pollsOfABusyWait) {
            owed = std::min(owed, frameTime);
            creditAtPoll = smallestStep;
        }
    }
    owed += cost + drawing;
    creditAtWork = patience;
    if (owed < creditAtPoll) return;
    payForWork();
    creditAtPoll = smallestStep;
}

void beginPicture() {
    if (isInDevice) return;
    const int polls = pollsInThisPicture;
    pollsToHold = 0;
    poll({});
    // The next lap will be much like the last.
    pollsToHold = polls < mostPollsInAPicture ? polls + polls / 2 : 0;
    pollsInThisPicture = 0;
}

void turn(Time cost) {
    work(cost);
    if (isInDevice || !isUnpaced || pollsToHold > 0) return;
    turnsWithoutDrawing += cost;
    if (turnsWithoutDrawing < shortestDelayLoop) return;
    turnsWithoutDrawing = {};
    elapse(std::max(owed, takeDrawingTime()));
    // What it erases next is not meant to be seen.
    creditAtPoll = textLap + frameTime;
}

void noteDrawing() {
    turnsWithoutDrawing = {};
}

void work(Time cost) {
    if (isInDevice) return;
    owed += cost;
    if (owed < creditAtWork) return;
    payForWork();
    creditAtWork = frameTime;
}

} // namespace cuaderno::classic
