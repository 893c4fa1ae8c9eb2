#include "runtime/web/host.h"

#include "runtime/core/controls.h"
#include "runtime/core/host.h"
#include "runtime/core/pictures.h"
#include "runtime/core/settings.h"
#include "runtime/core/stage.h"
#include "runtime/lowering/lower.h"
#include "runtime/web/page.h"
#include "sound/mixer.h"

const void* cuaderno_call_site = nullptr;

extern "C" {
void constructGlobals() __asm__("__wasm_call_ctors");
int callMain() __asm__("__main_void");
}

namespace cuaderno::runtime {
namespace {

void send(const Primitive& primitive, const Frame& frame) {
    const auto add = [&](const auto& content, int imageWidth = 0, std::size_t imageHash = 0) {
        page::addPrimitive(static_cast<int>(primitive.shape), static_cast<int>(primitive.layer),
                           static_cast<int>(primitive.stroke), primitive.color, &primitive.bounds.x,
                           content.data(), content.size(), imageWidth, imageHash);
    };
    if (primitive.shape == Shape::Path) return add(frame.paths[primitive.content]);
    if (primitive.shape == Shape::Label) return add(frame.labels[primitive.content]);
    if (primitive.shape != Shape::Image) return add(std::string_view());
    const Image& image = frame.images[primitive.content];
    const std::string_view bytes(reinterpret_cast<const char*>(image.pixels.data()),
                                 image.pixels.size() * sizeof(Argb));
    add(image.pixels, image.width, std::hash<std::string_view>()(bytes));
}

void show(const Scene& scene) {
    std::fflush(stdout);
    const Frame frame = lower(scene);
    page::beginFrame(stage.frame, frame.width, frame.height, frame.footer,
                     controls.isWaitingForLine ? controls.typed.data() : nullptr, controls.typed.size());
    for (const Primitive& primitive : frame.primitives) send(primitive, frame);
    for (const Setting& setting : settingsInUse())
        page::addSetting(setting.name.data(), setting.name.size(), setting.value, setting.minimum,
                         setting.maximum);
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (controls.used[key]) page::addKey(key);
    }
}

void playBeepsOf(const Scene& scene) {
    if (scene.beeps.empty() || !page::isAudible()) return;
    Mixer mixer;
    float lengthMs = 0;
    for (const Beep& beep : scene.beeps) {
        mixer.add(beep);
        lengthMs = std::max(lengthMs, beep.delayMs + beep.lengthMs);
    }
    std::vector<std::int16_t> samples(static_cast<std::size_t>(lengthMs * Mixer::samplesPerSecond / 1000) +
                                      1);
    mixer.fill(samples);
    page::sound(samples.data(), samples.size(), Mixer::samplesPerSecond);
}

std::string partOfPicture(int index, bool wantsName) {
    std::string part(static_cast<std::size_t>(page::picture(index, wantsName, nullptr)), '\0');
    page::picture(index, wantsName, part.data());
    return part;
}

std::vector<File> pictures;
std::vector<InputEvent> dueEvents;

[[maybe_unused]] const bool hasStarted = [] {
    for (int index = 0; page::picture(index, true, nullptr) >= 0; ++index)
        pictures.push_back({partOfPicture(index, true), partOfPicture(index, false)});
    usePictures(pictures);
    stage.seed = page::seed();
    for (const InputEvent& event : host::awaitFrame(0)) controls.apply(event);
    // Registered before anything of the game's, so it runs after the game's destructors.
    return std::atexit(finish) == 0;
}();

} // namespace

void finish() {
    playBeepsOf(stage.current);
    show(finalScene());
    page::end(nullptr, 0);
}

std::span<const InputEvent> host::awaitFrame(int frame) {
    playBeepsOf(stage.completed);
    while (!page::mayBegin(frame)) {
        show(stage.completed);
        page::pause();
    }
    dueEvents.clear();
    static std::array<char, 4096> text;
    std::array<float, 4> numbers{};
    for (int size = 0; (size = page::nextEvent(frame, numbers.data(), text.data(), text.size())) >= 0;)
        dueEvents.push_back({frame, static_cast<InputEvent::Kind>(numbers[0]), static_cast<Key>(numbers[1]),
                             numbers[2], numbers[3],
                             std::string(text.data(), static_cast<std::size_t>(size))});
    return dueEvents;
}

SourceLocation host::locate(const void* /*site*/) {
    return {};
}

void host::fail(Status /*status*/, Diagnostic diagnostic) { // NOLINT(performance-unnecessary-value-param)
    page::end(diagnostic.message.data(), diagnostic.message.size());
}

void host::warn(Diagnostic /*diagnostic*/) {} // NOLINT(performance-unnecessary-value-param)

/// The page calls it to start the game, and again to go on after each pause.
extern "C" void cuaderno_play() {
    constructGlobals();
    std::exit(callMain());
}

} // namespace cuaderno::runtime
