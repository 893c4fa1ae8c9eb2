// The commands. Each takes its full name, as "cuaderno run", and its own arguments, and returns the exit
// status.
#pragma once

#include <QStringList>

#include <array>

namespace cuaderno::cli {

int openWorkbook(const QStringList& arguments);
int run(const QStringList& arguments);
int check(const QStringList& arguments);
int exportSite(const QStringList& arguments);
int gradeHandIns(const QStringList& arguments);
int newCourse(const QStringList& arguments);
int packCourse(const QStringList& arguments);
int doctor(const QStringList& arguments);

struct Command {
    const char* name;
    int (*function)(const QStringList&);
};
inline constexpr std::array commands{Command{"run", run},           Command{"check", check},
                                     Command{"export", exportSite}, Command{"grade", gradeHandIns},
                                     Command{"new", newCourse},     Command{"pack", packCourse},
                                     Command{"doctor", doctor}};

inline const Command* commandNamed(const QString& name) {
    const auto* found = std::ranges::find(commands, name, &Command::name);
    return found != commands.end() ? found : nullptr;
}

} // namespace cuaderno::cli
