// The mark with which Windows programs may start UTF-8 text.

#ifndef WAGGLE_ENGINE_BYTE_ORDER_MARK_H_
#define WAGGLE_ENGINE_BYTE_ORDER_MARK_H_

#include "absl/strings/string_view.h"

namespace waggle {

inline constexpr absl::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace waggle

#endif  // WAGGLE_ENGINE_BYTE_ORDER_MARK_H_
