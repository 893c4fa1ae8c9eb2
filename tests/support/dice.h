// Seeded chance for the tests that do things at random. CUADERNO_SEED and CUADERNO_ROUNDS change what they
// do.
#pragma once

#include <QRandomGenerator>

namespace cuaderno::test {

/// `usual` is few enough for every run of the suite.
inline int roundsOr(int usual) {
    const int asked = qEnvironmentVariableIntValue("CUADERNO_ROUNDS");
    return asked > 0 ? asked : usual;
}

class Dice {
public:
    int below(qsizetype count) { return m_generator.bounded(static_cast<int>(count)); }
    bool oneIn(int count) { return below(count) == 0; }

    template <class List>
    auto oneOf(const List& list) {
        return list[below(list.size())];
    }

private:
    QRandomGenerator m_generator{static_cast<quint32>(qEnvironmentVariableIntValue("CUADERNO_SEED"))};
};

} // namespace cuaderno::test
