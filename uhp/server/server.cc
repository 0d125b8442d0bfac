#include "uhp/server/server.h"

#include <optional>

#include "engine/status_macros.h"
#include "uhp/cli/output.h"
#include "uhp/server/replies.h"
#include "uhp/server/session.h"

namespace waggle {

absl::Status Serve(Inbox& inbox, std::ostream& output, const ServerOptions& options) {
  Session session(inbox, output);
  WAGGLE_RETURN_IF_ERROR(session.SetOptions(options));
  WAGGLE_RETURN_IF_ERROR(WriteOutput(output, FormatInfo() + "ok\n"));
  while (const std::optional<Request> request = inbox.Take()) {
    WAGGLE_RETURN_IF_ERROR(session.Answer(*request));
    session.Ponder();
  }
  return absl::OkStatus();
}

}  // namespace waggle
