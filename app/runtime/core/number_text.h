// A number as a game shows it: two decimals at most. It allocates nothing.
#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <string_view>

namespace cuaderno::runtime {

class NumberText {
public:
    explicit NumberText(double number) {
        // Without to_chars for floating point, whose tables would double the size of a game on the web.
        if (!(std::abs(number) < 1e15)) {
            m_size = static_cast<std::size_t>(
                std::snprintf(m_digits.data(), m_digits.size(), "%.15g", std::isnan(number) ? NAN : number));
            return;
        }
        const long long hundredths = std::llround(std::abs(number) * 100);
        char* end = m_digits.data();
        if (number < 0 && hundredths > 0) *end++ = '-';
        end = std::to_chars(end, m_digits.data() + m_digits.size() - 3, hundredths / 100).ptr;
        if (hundredths % 100 != 0) {
            *end++ = '.';
            *end++ = static_cast<char>('0' + hundredths / 10 % 10);
        }
        if (hundredths % 10 != 0) *end++ = static_cast<char>('0' + hundredths % 10);
        m_size = static_cast<std::size_t>(end - m_digits.data());
    }

    std::string_view view() const { return {m_digits.data(), m_size}; }

private:
    std::array<char, 32> m_digits{};
    std::size_t m_size = 0;
};

} // namespace cuaderno::runtime
