#include "qml/painting/safe_svg.h"

#include "qml/painting/icons.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QMultiHash>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>
#include <array>

namespace espalier::painting {
namespace {

// An element weighs its characters and a little more.
constexpr qint64 svgElementWeight = 200;
constexpr qint64 mostSvgWeight = 2'000'000;
constexpr int mostSvgDepth = 64;
constexpr qsizetype mostStyleCharacters = 16'000;
constexpr qsizetype mostLetters = 1'000;
constexpr int mostEmbeddedImages = 4;
constexpr int embeddedImageSide = 256;

bool isDrawingElement(QStringView name)
{
    static constexpr std::array names{u"a",        u"circle", u"defs",           u"ellipse",    u"g",
                                      u"image",    u"line",   u"linearGradient", u"path",       u"polygon",
                                      u"polyline", u"rect",   u"radialGradient", u"solidColor", u"stop",
                                      u"style",    u"svg",    u"switch",         u"symbol",     u"text",
                                      u"tspan",    u"use"};
    return std::ranges::any_of(names, [name](QStringView known) { return known == name; });
}

auto tooIntricate()
{
    return fail("the SVG is too intricate for an icon");
}

class SvgCopier {
public:
    explicit SvgCopier(const QByteArray& svg) : m_reader(svg) {}

    Result<QByteArray> copy()
    {
        while (!m_reader.atEnd()) {
            if (const auto step = copyToken(); !step)
                return tl::unexpected(step.error());
            if (m_weight > mostSvgWeight || std::ssize(m_open) > mostSvgDepth)
                return tooIntricate();
        }
        if (m_reader.hasError() || m_elements.empty())
            return fail("it is not an SVG, PNG, JPEG, WebP, GIF or BMP image");
        qint64 allowance = mostSvgWeight;
        if (!fitsWhenExpanded(0, 0, allowance))
            return tooIntricate();
        return m_copy;
    }

private:
    struct Element {
        QString name;
        qint64 weight = 0;
        std::vector<int> children;
        QStringList references;
    };

    Result<void> copyToken()
    {
        switch (m_reader.readNext()) {
        case QXmlStreamReader::StartElement:
            if (isDrawingElement(m_reader.name()))
                return openElement();
            m_reader.skipCurrentElement();
            break;
        case QXmlStreamReader::EndElement:
            m_writer.writeEndElement();
            m_open.pop_back();
            break;
        case QXmlStreamReader::Characters:
            return copyCharacters();
        case QXmlStreamReader::DTD:
            return checkEntities();
        default:
            break;
        }
        return {};
    }

    /// Illustrator names its namespaces by entities; longer or nested ones could swell without bound.
    Result<void> checkEntities() const
    {
        for (const auto& entity : m_reader.entityDeclarations()) {
            if (entity.value().size() > 200 || entity.value().contains(u'&'))
                return tooIntricate();
        }
        return {};
    }

    Result<void> openElement()
    {
        const int index = static_cast<int>(m_elements.size());
        if (!m_open.empty())
            m_elements[m_open.back()].children.push_back(index);
        m_open.push_back(index);
        m_elements.push_back({.name = m_reader.name().toString()});
        m_writer.writeStartElement(m_elements.back().name);
        weigh(svgElementWeight);
        if (index == 0)
            m_writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");

        const QXmlStreamAttributes attributes = m_reader.attributes();
        for (const QXmlStreamAttribute& attribute : attributes) {
            if (attribute.name() == u"href") {
                if (auto copied = copyReference(attribute.value().trimmed()); !copied)
                    return copied;
            } else if (attribute.prefix().isEmpty()) {
                if (attribute.name() == u"id")
                    m_byId.insert(attribute.value().toString(), index);
                m_writer.writeAttribute(attribute.name().toString(), attribute.value().toString());
                weigh(attribute.name().size() + attribute.value().size());
            }
        }
        return {};
    }

    Result<void> copyReference(QStringView reference)
    {
        Element& element = m_elements.back();
        if (element.name == u"image")
            return copyEmbeddedImage(reference);
        if (reference.startsWith(u'#')) {
            element.references.append(reference.mid(1).toString());
            m_writer.writeAttribute("xlink:href", reference.toString());
            weigh(reference.size());
        }
        return {};
    }

    /// Qt would open any path and guess any format, so it is handed pixels that have been decoded here.
    Result<void> copyEmbeddedImage(QStringView reference)
    {
        if (!reference.startsWith(u"data:"))
            return fail("the SVG refers to another file");
        if (++m_images > mostEmbeddedImages)
            return tooIntricate();
        const QByteArray bytes = QByteArray::fromBase64(reference.mid(reference.indexOf(u',') + 1).toLatin1());
        const auto image = decodeBitmap(bytes, embeddedImageSide);
        if (!image)
            return tl::unexpected(image.error());
        QBuffer png;
        image->save(&png, "png");
        m_writer.writeAttribute("xlink:href", "data:image/png;base64," + QString::fromLatin1(png.data().toBase64()));
        weigh(mostSvgWeight / 100);
        return {};
    }

    Result<void> copyCharacters()
    {
        if (m_open.empty())
            return {};
        const QString& name = m_elements[m_open.back()].name;
        const qsizetype length = m_reader.text().size();
        if (name == u"style") {
            m_styleCharacters += length;
        } else if (name == u"text" || name == u"tspan") {
            if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
                return fail("the SVG has lettering, and there are no fonts");
            m_letters += length;
            weigh(length * svgElementWeight);
        } else {
            return {};
        }
        if (m_styleCharacters > mostStyleCharacters || m_letters > mostLetters)
            return tooIntricate();
        m_writer.writeCharacters(m_reader.text().toString());
        return {};
    }

    void weigh(qint64 weight)
    {
        m_elements[m_open.back()].weight += weight;
        m_weight += weight;
    }

    /// Walks the elements as a renderer would. A loop runs out of depth.
    bool fitsWhenExpanded(int index, int depth, qint64& allowance) const
    {
        const Element& element = m_elements[index];
        allowance -= element.weight;
        if (allowance < 0 || depth > mostSvgDepth)
            return false;
        const auto fits = [&](int next) { return fitsWhenExpanded(next, depth + 1, allowance); };
        return std::ranges::all_of(element.children, fits) &&
               std::ranges::all_of(element.references,
                                   [&](const QString& id) { return std::ranges::all_of(m_byId.values(id), fits); });
    }

    QXmlStreamReader m_reader;
    QByteArray m_copy;
    QXmlStreamWriter m_writer{&m_copy};
    std::vector<Element> m_elements;
    std::vector<int> m_open;
    QMultiHash<QString, int> m_byId;
    qint64 m_weight = 0;
    qsizetype m_styleCharacters = 0;
    qsizetype m_letters = 0;
    int m_images = 0;
};

} // namespace

Result<QByteArray> safeSvg(const QByteArray& svg)
{
    // Embedded images and editors' notes weigh little in the copy, but reading them is work too.
    if (svg.size() > 2 * mostSvgWeight)
        return tooIntricate();
    return SvgCopier(svg).copy();
}

} // namespace espalier::painting
