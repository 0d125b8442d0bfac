// The engine's side of the Universal Hive Protocol.

#ifndef WAGGLE_UHP_SERVER_SERVER_H_
#define WAGGLE_UHP_SERVER_SERVER_H_

#include <iosfwd>

#include "absl/status/status.h"
#include "uhp/server/inbox.h"
#include "uhp/server/server_options.h"

namespace waggle {

// Greets the client, then answers each request until the last. Fails if there is no memory for
// `options`, or if `output` cannot be written.
absl::Status Serve(Inbox& inbox, std::ostream& output, const ServerOptions& options = {});

}  // namespace waggle

#endif  // WAGGLE_UHP_SERVER_SERVER_H_
