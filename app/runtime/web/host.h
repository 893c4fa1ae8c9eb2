// The runtime's host in a web page.
#pragma once

namespace cuaderno::runtime {

/// Shows what the program left on screen.
[[noreturn]] void finish();

} // namespace cuaderno::runtime
