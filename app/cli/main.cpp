// Picks the command, and the lightest kind of Qt application that it can run in.
#include "cli/command_line.h"
#include "cli/commands.h"
#include "packaging/health.h"
#include "session/private_folder.h"
#include "ui/application.h"

#include <QApplication>
#include <QMessageBox>

#include <span>
#include <unistd.h>

namespace {

using namespace cuaderno::cli;

bool hasOption(const QStringList& arguments, const QString& option) {
    return std::ranges::any_of(
        arguments, [&](const QString& argument) { return argument.section('=', 0, 0) == option; });
}

/// Qt aborts if the display does not answer, and offers no way to ask first. So we start again without one.
std::unique_ptr<QApplication> makeWindowApplication(int& argc, char** argv) {
    static std::vector<char*> command;
    command.assign(argv, std::next(argv, argc + 1));
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (type != QtFatalMsg) return printError(qFormatLogMessage(type, context, message));
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) qunsetenv(name);
        execv("/proc/self/exe", command.data());
    });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    return application;
}

std::unique_ptr<QCoreApplication> makeApplication(const Command* command, const QStringList& arguments,
                                                  int& argc, char** argv) {
    const bool onlyPrints =
        hasOption(arguments, "--help") || hasOption(arguments, "-h") || hasOption(arguments, "--version");
    if (onlyPrints || (command && command->function == run && !hasOption(arguments, "--shot")))
        return std::make_unique<QCoreApplication>(argc, argv);
    if (command) {
        qputenv("QT_QPA_PLATFORM", "offscreen"); // fonts, but no display
        // Qt would warn that the variable is unset, though a command has no use for that folder.
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qputenv("QT_LOGGING_RULES", "default.warning=false");
        return std::make_unique<QGuiApplication>(argc, argv);
    }
    if (!cuaderno::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return std::make_unique<QCoreApplication>(argc, argv);
    return makeWindowApplication(argc, argv);
}

void complain(const QString& text, bool hasNoTerminal) {
    printError(text);
    if (!hasNoTerminal || !qobject_cast<QApplication*>(QCoreApplication::instance())) return;
    QMessageBox box(QMessageBox::Warning, "Cuaderno", text);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

int main(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments += QString::fromUtf8(argument);
    const Command* command = commandNamed(arguments.value(1));
    arguments.front() = "cuaderno";
    if (command) arguments.front() += ' ' + arguments.takeAt(1);

    const auto application = makeApplication(command, arguments, argc, argv);
    cuaderno::setUpApplication(*application, !(arguments.join('=') + '=').contains("=--lang=en="));

    cuaderno::PrivateFolder::sweep();

    int status = WrongUsage;
    QStringList complaints;
    try {
        status = command ? command->function(arguments) : openWorkbook(arguments);
    } catch (const UsageError& error) {
        complaints += "cuaderno: " + error.cause;
    } catch (const CourseFault& fault) {
        for (const cuaderno::FileProblem& problem : fault.problems) complaints += problem.text();
        status = AtFault;
    }
    if (!complaints.isEmpty()) complain(complaints.join('\n'), hasOption(arguments, "--desktop"));
    // The games' private folders go with objects that were left for later.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return status;
}
