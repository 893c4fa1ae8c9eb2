#include "runtime/core/settings.h"

#include "runtime/core/host.h"
#include "runtime/core/stage.h"

namespace cuaderno::runtime {
namespace {

std::vector<Setting> inUse;
std::vector<std::pair<std::string, float>> choices;

} // namespace

void chooseSetting(std::string_view name, float value) {
    const auto earlier = std::ranges::find(choices, name, &decltype(choices)::value_type::first);
    (earlier == choices.end() ? choices.emplace_back(name, 0) : *earlier).second = value;
}

std::vector<Setting> settingsInUse() {
    return inUse;
}

} // namespace cuaderno::runtime

using namespace cuaderno;
using namespace cuaderno::runtime;

float ajuste(Texto nombre, float inicial, float minimo, float maximo) {
    if (!std::isfinite(maximo - minimo) || std::isnan(inicial) || minimo > maximo)
        host::fail(
            Status::Crashed,
            {Severity::Error, "setting-range", "ajuste() with min above max", {std::string(nombre.letras)}});
    auto setting = std::ranges::find(inUse, nombre.letras, &Setting::name);
    if (setting == inUse.end()) {
        if (inUse.size() == limits::settings)
            host::fail(
                Status::Limit,
                {Severity::Error, "setting-limit", "too many settings", {std::to_string(limits::settings)}});
        setting = inUse.insert(inUse.end(), {std::string(nombre.letras)});
    }
    const auto choice = std::ranges::find(choices, nombre.letras, &decltype(choices)::value_type::first);
    setting->initial = inicial;
    setting->minimum = minimo;
    setting->maximum = maximo;
    setting->value = std::clamp(choice == choices.end() ? inicial : choice->second, minimo, maximo);
    return setting->value;
}
