#include "model/bridges/espack/espack.h"
#include "model/bridges/web/page_pack.h"
#include "model/bridges/web/web.h"

#include <fmt/core.h>

namespace espalier::bridges {
namespace {

std::string asHtmlText(std::string_view text)
{
    std::string html;
    for (const char letter : text) {
        if (letter == '&')
            html += "&amp;";
        else if (letter == '<')
            html += "&lt;";
        else
            html += letter;
    }
    return html;
}

std::string asBase64(std::string_view bytes)
{
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    text.reserve((bytes.size() + 2) / 3 * 4);
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < group.size(); ++index)
            bits |= std::uint32_t{static_cast<unsigned char>(group[index])} << (16 - 8 * index);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? alphabet[(bits >> (18 - 6 * index)) & 63] : '=';
    }
    return text;
}

Result<std::string> filledPage(std::string_view page, std::string_view title, std::string_view pack)
{
    constexpr std::string_view titleMark = "@TITLE@";
    constexpr std::string_view packMark = "@PACK@";
    const std::size_t titleAt = page.find(titleMark);
    const std::size_t packAt = page.find(packMark, titleAt);
    if (packAt == std::string_view::npos)
        return fail("the page's template has no place for a title and a pack");
    // The later one first, so that the other stays in place.
    std::string filled(page);
    filled.replace(packAt, packMark.size(), asBase64(pack));
    filled.replace(titleAt, titleMark.size(), asHtmlText(title));
    return filled;
}

} // namespace

Result<Exported> writeWebPage(const pack::Shipment& shipment, std::string_view stem)
{
    // A page has no game to load other packs, so it holds every mod.
    pack::Shipment whole = shipment;
    whole.mods.clear();
    Result<Exported> exported = writeEspack(whole, stem);
    if (!exported)
        return exported;
    return packForPage(exported->files.front().bytes)
        .and_then([&](const std::string& pack) {
            return filledPage(shipment.templateText, shipment.content.mods.back().name, pack);
        })
        .map([&](std::string page) {
            exported->files.front() = {fmt::format("{}.{}", stem, webFormat.extension), std::move(page)};
            return std::move(*exported);
        });
}

} // namespace espalier::bridges
