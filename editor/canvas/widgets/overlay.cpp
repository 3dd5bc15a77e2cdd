#include "editor/canvas/widgets/overlay.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/gestures/link_gestures.h"
#include "editor/document/document.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace espalier::editor {
namespace {

bool showsNoSkills(CanvasView& view)
{
    const content::Content& content = view.document().content();
    const int shown = content.find(content::Kind::Discipline, view.tree().discipline());
    return shown == content::none || content.disciplines[shown].skills.empty();
}

QString whatIsUnread(const edit::Snapshot& snapshot)
{
    for (const content::Mod& mod : snapshot.content().mods) {
        for (const content::FilePointer& file : mod.files->files) {
            if (file->whole)
                continue;
            const QString name = QString::fromStdString(file->name);
            const QString place = mod.files.get() == &snapshot.edited()
                                      ? name
                                      : UnreadNotice::tr("%1 of %2").arg(name, QString::fromStdString(mod.id));
            if (file->text.empty() || file->problems.empty())
                return UnreadNotice::tr("%1 could not be read").arg(place);
            return UnreadNotice::tr("%1 could not be read past line %2")
                .arg(place, QString::number(file->problems.back().line));
        }
    }
    return UnreadNotice::tr("Part of this mod, or a mod that it needs, could not be read");
}

} // namespace

Overlay::Overlay(CanvasView& view, qreal heightPart) : QWidget(view.viewport()), m_heightPart(heightPart)
{
    view.viewport()->installEventFilter(this);
    hide();
}

bool Overlay::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool Overlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Overlay::setHeightPart(qreal heightPart)
{
    m_heightPart = heightPart;
    place();
}

void Overlay::paintCard(const QColor& edge)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(painting::Theme::of(palette()).card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

void Overlay::place()
{
    constexpr int widestWrapped = 540;
    const int wrapped = std::min(widestWrapped, parentWidget()->width() - 24);
    resize(hasHeightForWidth() ? QSize(wrapped, heightForWidth(wrapped)) : sizeHint());
    const QSize spare = parentWidget()->size() - size();
    move(spare.width() / 2, std::max(12, qRound(spare.height() * m_heightPart)));
}

Invitation::Invitation(CanvasView& view) : Overlay(view, 0.4)
{
    auto* title = new QLabel(tr("Every tree starts with one skill"));
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 1.5);
    font.setBold(true);
    title->setFont(font);
    auto* steps = new QLabel(tr("Double-click anywhere to add it, and type its name.\n"
                                "Then Tab adds a skill that needs it, and Enter one beside it.\n"
                                "The tree lays itself out as it grows."));
    steps->setAlignment(Qt::AlignCenter);
    auto* button = new QPushButton(tr("Add the first skill"));
    button->setObjectName("addFirstSkill");
    button->setAccessibleName(button->text());

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addSpacing(2 * qRound(painting::cardSize.height()));
    for (QWidget* widget : std::initializer_list<QWidget*>{title, steps, button})
        layout->addWidget(widget, 0, Qt::AlignHCenter);

    const auto showIfEmpty = [this, &view] { setVisible(view.document().content().whole && showsNoSkills(view)); };
    connect(button, &QPushButton::clicked, this, [&view] { view.edits().addSkill(); });
    connect(&view.document(), &Document::contentChanged, this, showIfEmpty);
    connect(&view.tree(), &ShownTree::disciplineChanged, this, showIfEmpty);
    showIfEmpty();
}

void Invitation::paintEvent(QPaintEvent* /*event*/)
{
    const painting::Theme& theme = painting::Theme::of(palette());
    QPainter painter(this);
    painter.translate(width() / 2.0, 4);
    painter.scale(0.7, 0.7);
    const qreal bottom = painting::cardSize.height();
    std::vector<painting::Stroke> strokes;
    for (const qreal x : {-72.0, 72.0}) {
        paintVacancy(painter, {{x, 1.5 * bottom + 45}}, theme.link);
        strokes.push_back({QPolygonF({{0, bottom}, {0, bottom + 18}, {x, bottom + 18}, {x, bottom + 45}})});
    }
    painting::Ink(strokes).paint(painter, {-200, 0, 400, 200}, {theme.link, theme.markedLink});
    paintVacancy(painter, {{0, bottom / 2}}, theme.accent);
    painter.setPen(QPen(theme.accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawLines({QLineF(-11, bottom / 2, 11, bottom / 2), QLineF(0, bottom / 2 - 11, 0, bottom / 2 + 11)});
}

JoinOffer::JoinOffer(CanvasView& view) : Overlay(view, 0)
{
    setAttribute(Qt::WA_NoMousePropagation);
    auto* message = new QLabel;
    message->setTextFormat(Qt::PlainText);
    auto* join = new QPushButton(tr("Join parents to children"));
    join->setObjectName("joinOrphans");
    auto* leave = new QPushButton(tr("Leave apart"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 8, 8);
    layout->addWidget(message);
    for (QPushButton* button : {join, leave}) {
        button->setAccessibleName(button->text());
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &view] {
            view.setFocus();
            hide();
        });
    }
    connect(join, &QPushButton::clicked, &view.edits(), &TreeEdits::joinOrphans);
    connect(&view.document(), &Document::contentChanged, this, &QWidget::hide);
    connect(&view.tree(), &ShownTree::disciplineChanged, this, &QWidget::hide);
    connect(&view.edits(), &TreeEdits::joinOffered, this, [this, message](const QString& text) {
        message->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 260));
        show();
    });
}

void JoinOffer::paintEvent(QPaintEvent* /*event*/)
{
    paintCard(painting::Theme::of(palette()).accent);
}

UnreadNotice::UnreadNotice(CanvasView& view) : Overlay(view, 0)
{
    setObjectName("unreadNotice");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* title = new QLabel;
    title->setTextFormat(Qt::PlainText);
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    auto* advice = new QLabel(tr("Skills may be missing here until that is mended. See Problems."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->setSpacing(2);
    for (QLabel* label : {title, advice}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }

    const auto follow = [this, &view, title] {
        const content::Content& content = view.document().content();
        if (!content.whole) {
            title->setText(whatIsUnread(view.document().snapshot()));
            // Out of the way of whatever could be read.
            setHeightPart(showsNoSkills(view) ? 0.4 : 0.99);
        }
        setHidden(content.whole);
    };
    connect(&view.document(), &Document::contentChanged, this, follow);
    connect(&view.tree(), &ShownTree::disciplineChanged, this, follow);
    follow();
}

void UnreadNotice::paintEvent(QPaintEvent* /*event*/)
{
    paintCard(painting::Theme::of(palette()).error);
}

} // namespace espalier::editor
