// Allegro's graphics card: plain memory, in any mode that is asked for.
#include "classic/allegro/drivers.h"
#include "classic/allegro/library.h"
#include "classic/allegro/picture.h"
#include "classic/pace.h"
#include "protocol/limits.h"

#include <utility>

namespace cuaderno::classic::allegro {
namespace {

constexpr int cardId = AL_ID('C', 'U', 'A', 'D');

GFX_DRIVER driver{};
/// Rows of video memory that were written to since the pace last asked.
int rowsWritten = 0;
bool isBlank = false;
bool isScreenAPage = false;

/// Allegro asks for each row that it is about to draw on.
std::uintptr_t rowToWrite(BITMAP* bitmap, int row) {
    rowsWritten = std::min(rowsWritten + 1, INT16_MAX);
    isBlank = false;
    noteDrawing();
    return reinterpret_cast<std::uintptr_t>(bitmap->line[row]);
}

/// A loop that never pauses takes a frame to move a sprite, or to repaint the whole screen.
Time takeDrawingTime() {
    constexpr int rowsInAFrame = 64;
    return frameTime * std::min(std::exchange(rowsWritten, 0), rowsInAFrame) / rowsInAFrame;
}

void awaitRetrace() {
    // Clearing and then waiting would flash a blank frame. The clearing has already cost as long.
    if (!std::exchange(isBlank, false)) pauseUntilNextFrame();
}

BITMAP* makeVideoMemory(int depth, int width, int height) {
    BITMAP* bitmap = create_bitmap_ex(depth, width, height);
    if (!bitmap) return nullptr;
    bitmap->id |= BMP_ID_VIDEO;
    bitmap->write_bank = reinterpret_cast<void*>(rowToWrite);
    return bitmap;
}

/// As on Windows, the first page of the screen's size is the screen, and there is room for any number more.
BITMAP* makePage(int width, int height) {
    if (width == driver.w && height == driver.h && !std::exchange(isScreenAPage, true))
        return create_sub_bitmap(screen, 0, 0, width, height);
    return makeVideoMemory(bitmap_color_depth(screen), width, height);
}

void destroyPage(BITMAP* page) {
    if (monitor.page == page) {
        blit(page, screen, 0, 0, 0, 0, driver.w, driver.h);
        monitor.page = screen;
    }
    if (is_sub_bitmap(page)) isScreenAPage = false;
    destroy_bitmap(page); // Allegro has taken it off its list, so this time it frees it
}

int showPage(BITMAP* page) {
    monitor.page = page;
    monitor.left = monitor.top = 0;
    pauseUntilNextFrame();
    return 0;
}

int scrollTo(int left, int top) {
    // Allegro goes back to the corner before it leaves a mode, which should take no time.
    const bool isMove = left != monitor.left || top != monitor.top;
    monitor.page = screen;
    monitor.left = left;
    monitor.top = top;
    if (isMove) pauseUntilNextFrame();
    return 0;
}

void setPalette(const RGB* colors, int from, int to, int waitsForRetrace) {
    const auto level = [](unsigned char sixBits) { return static_cast<Argb>(_rgb_scale_6[sixBits & 63U]); };
    // Setting a mode sets its first palette, and takes no time.
    if (waitsForRetrace && monitor.palette.front() != 0) pauseUntilNextFrame();
    for (int index = from; index <= to; ++index)
        monitor.palette.at(static_cast<std::size_t>(index)) = 0xFF000000 | level(colors[index].r) << 16U |
                                                              level(colors[index].g) << 8U |
                                                              level(colors[index].b);
}

BITMAP* start(int width, int height, int virtualWidth, int virtualHeight, int depth) {
    if (width == 0 && height == 0) std::tie(width, height) = std::pair(320, 200);
    if (std::min(width, height) < limits::smallestScreen ||
        std::max(width, height) > limits::largestGraphicsMode)
        return nullptr;
    BITMAP* memory = makeVideoMemory(depth, std::max(width, virtualWidth), std::max(height, virtualHeight));
    if (!memory) return nullptr;

    plugIn({.takeDrawingTime = takeDrawingTime});
    // In a virtual screen, Allegro lays out the pages by itself, as on DOS.
    const bool isVirtual = memory->w > width || memory->h > height;
    driver.create_video_bitmap = isVirtual ? nullptr : makePage;
    driver.show_video_bitmap = driver.request_video_bitmap = isVirtual ? nullptr : showPage;
    driver.w = width;
    driver.h = height;
    driver.vid_mem = 16 * limits::mebibyte;
    gfx_capabilities |= GFX_CAN_TRIPLE_BUFFER;
    _set_current_refresh_rate(framesPerSecond);
    isScreenAPage = false;
    monitor = {.page = memory, .width = width, .height = height, .depth = depth};
    switchMonitorOn();
    return memory;
}

/// Whichever card the program names, it gets this one.
int setMode(int card, int width, int height, int virtualWidth, int virtualHeight) {
    driver.windowed = card == GFX_AUTODETECT_WINDOWED;
    return set_gfx_mode(card == GFX_TEXT ? GFX_TEXT : cardId, width, height, virtualWidth, virtualHeight);
}

} // namespace

_DRIVER_INFO* gfxDrivers() {
    driver.id = cardId;
    driver.ascii_name = "Cuaderno";
    driver.linear = TRUE;
    driver.init = start;
    driver.exit = [](BITMAP* /*screen*/) { switchMonitorOff(); };
    driver.scroll = driver.request_scroll = scrollTo;
    driver.poll_scroll = [] { return 0; };
    driver.vsync = awaitRetrace;
    driver.set_palette = setPalette;
    driver.destroy_video_bitmap = destroyPage;
    static std::array<_DRIVER_INFO, 2> list{{{cardId, &driver, TRUE}, {}}};
    return list.data();
}

runtime::Substitutes modeSubstitutes() {
    return {{"set_gfx_mode", runtime::addressOf(setMode)}};
}

void noteScreenIsBlank() {
    isBlank = true;
}

} // namespace cuaderno::classic::allegro
