#pragma once

#include "model/picture/picture.h"

#include <QtPlugin>

namespace espalier::cli {

/// All that the command line does with Qt GUI. It is a plug-in, since loading Qt GUI takes longer than most commands.
class Artist {
public:
    static constexpr const char* pluginName = "espalier_artist";

    struct Poster {
        content::ContentPointer content;
        picture::Picture picture;
        std::vector<int> disciplines;
        bool dark = false;
        bool asSvg = false; ///< or else as a PNG
    };

    virtual ~Artist() = default;

    /// Starts what fonts need, for as long as the result lives. The other functions are called in that time.
    [[nodiscard]] virtual std::shared_ptr<void> start() const = 0;
    virtual Result<QByteArray> draw(const Poster& poster) const = 0;
    /// Empty if the icon cannot be drawn.
    virtual std::string iconAsPng(std::string_view icon, int side) const = 0;
};

} // namespace espalier::cli

#define ESPALIER_ARTIST_IID "espalier.cli.Artist"
Q_DECLARE_INTERFACE(espalier::cli::Artist, ESPALIER_ARTIST_IID)
