#pragma once

#include "model/content/diagnostic.h"
#include "model/content/result.h"

#include <map>
#include <memory>

struct zip;

namespace espalier::pack {

/// A zip's files, by their names.
using Files = std::map<std::string, std::string>;

/// The same files give the same bytes. Fails on a name that would unpack outside its folder.
Result<std::string> zipFiles(const Files& files);

/// Why a pack, or a part of it, is not read.
struct Refusal {
    content::Code code = content::Code::Syntax;
    std::string message;
    std::string member; ///< empty for the pack as a whole
    int line = 0;
};

template <typename T>
using OrRefusal = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(content::Code code, std::string message, std::string member = {})
{
    return tl::unexpected(Refusal{code, std::move(message), std::move(member)});
}

/// A zip in memory, from anyone. It borrows the bytes.
class Archive {
public:
    /// Judges the names and sizes that the zip declares, and unpacks nothing.
    static OrRefusal<Archive> open(std::string_view bytes);

    std::vector<std::string> names() const;
    /// As declared; 0 if there is no such file.
    std::size_t sizeOf(const std::string& name) const;
    /// Never unpacks more than the declared size, nor a file past limits::fileBytes.
    OrRefusal<std::string> read(const std::string& name) const;

private:
    struct Discard {
        void operator()(::zip* handle) const;
    };

    explicit Archive(::zip* handle) : m_handle(handle) {}

    std::unique_ptr<::zip, Discard> m_handle;
};

} // namespace espalier::pack
