// The one wire format: a 32-bit length, then the message's fields in the machine's byte order.
#pragma once

#include "protocol/messages.h"

namespace cuaderno {

inline constexpr std::size_t headerBytes = sizeof(std::uint32_t);

/// Header and body.
std::string encode(const Message& message);

/// The size of the body that follows a header, or nothing if it is past the limit.
std::optional<std::size_t> bodySize(std::string_view header);

/// Nothing if the body is malformed. Any bytes are safe to pass, and what comes back is safe to use.
std::optional<Message> decode(std::string_view body);

} // namespace cuaderno
