// A number as a game shows it: two decimals at most. It allocates nothing.
#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

namespace cuaderno::runtime {

class NumberText {
public:
    explicit NumberText(double number) {
        const double rounded = std::round(number * 100) / 100 + 0.0; // adding zero turns -0 into 0
        const auto format =
            std::abs(rounded) < 1e15 ? std::chars_format::fixed : std::chars_format::scientific;
        char* const first = m_digits.data();
        m_size = static_cast<std::size_t>(std::to_chars(first, first + m_digits.size(), rounded, format).ptr -
                                          first);
    }

    std::string_view view() const { return {m_digits.data(), m_size}; }

private:
    std::array<char, 32> m_digits{};
    std::size_t m_size = 0;
};

} // namespace cuaderno::runtime
