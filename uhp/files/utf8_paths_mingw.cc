// In GCC 12, std::filesystem::path gives out its name in UTF-8 but takes one in as Latin-1 (bug
// 95048), so a name with an accent would stand for another file. cmake/Windows.cmake has the linker
// put this in place of the conversion that it uses, std::codecvt<wchar_t, char>::do_in.

#include <windows.h>

#include <cwchar>
#include <locale>

namespace waggle {

using Converter = std::codecvt<wchar_t, char, std::mbstate_t>;

Converter::result DecodeUtf8(const Converter* converter, std::mbstate_t& state, const char* from,
                             const char* from_end, const char*& from_next, wchar_t* to,
                             wchar_t* to_end, wchar_t*& to_next) asm(WAGGLE_REPLACEMENT_SYMBOL);

// A path is converted whole, into a buffer with a place for each of its bytes.
Converter::result DecodeUtf8(const Converter* /*converter*/, std::mbstate_t& /*state*/,
                             const char* from, const char* from_end, const char*& from_next,
                             wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  const int count = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                        static_cast<int>(to_end - to));
  from_next = count > 0 ? from_end : from;
  to_next = to + count;
  return from_next == from_end ? Converter::ok : Converter::error;
}

}  // namespace waggle
