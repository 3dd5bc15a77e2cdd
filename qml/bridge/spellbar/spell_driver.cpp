#include "qml/bridge/spellbar/spell_driver.h"

#include "model/spell/from_content.h"

#include <algorithm>
#include <utility>

namespace espalier::qml {
namespace {

constexpr double easyPace = 0.3;
constexpr double longestDelay = 0.7; // lets the bar come to rest, and no more

} // namespace

SpellDriver::SpellDriver(SpellPlayground& playground, QObject* parent) : QObject(parent), m_playground(playground) {}

void SpellDriver::press(int element)
{
    m_script.clear();
    if (element >= 0 && element < std::ssize(m_playground.shown().elements))
        perform({.name = m_playground.shown().elements[element].id});
}

void SpellDriver::cast(int mode)
{
    m_script.clear();
    const std::vector<std::string>& modes = m_playground.bar().table().modes();
    if (mode >= 0 && mode < std::ssize(modes))
        perform({.isCast = true, .name = modes[mode]});
}

void SpellDriver::clear()
{
    m_script.clear();
    wipe();
}

void SpellDriver::wipe()
{
    m_playground.clear();
    m_sequenceEnded = true;
    Q_EMIT sequenceChanged();
}

void SpellDriver::perform(Stroke stroke)
{
    m_playground.catchUp();
    stroke.delay = std::min(longestDelay, m_time - std::exchange(m_lastStroke, m_time));
    const bool done = stroke.isCast
                          ? m_playground.cast(m_playground.bar().table().findMode(stroke.name))
                          : m_playground.press(m_playground.shown().find(content::Kind::Element, stroke.name));
    if (done) {
        if (m_sequenceEnded)
            m_sequence.clear();
        m_sequenceEnded = stroke.isCast && m_playground.bar().instant().bar().empty();
        m_sequence.push_back(std::move(stroke));
    }
    Q_EMIT sequenceChanged();
}

void SpellDriver::play(const std::vector<std::string>& elementIds, const std::optional<std::string>& mode)
{
    std::deque<Stroke> script;
    for (const std::string& id : elementIds)
        script.push_back({.delay = easyPace, .name = id});
    if (mode)
        script.push_back({.delay = longestDelay, .isCast = true, .name = *mode});
    m_paused = false;
    start(std::move(script));
}

void SpellDriver::replay()
{
    start(isPlaying() ? m_wholeScript : m_sequence);
}

void SpellDriver::start(std::deque<Stroke> script)
{
    m_stressing = false;
    m_script = m_wholeScript = std::move(script);
    if (!m_script.empty())
        m_script.front().delay = m_playground.bar().instant().bar().empty() ? 0 : easyPace;
    m_lastStroke = m_time;
    wipe();
    Q_EMIT controlsChanged();
}

void SpellDriver::recordTest()
{
    if (m_sequence.empty())
        return;
    m_playground.catchUp();
    const content::Content& content = m_playground.shown();
    spell::InstantBar bar(spell::tableOf(content));
    bar.unlockAll();
    RecordedTest test{.mode = m_sequence.back().isCast ? m_sequence.back().name : std::string()};
    for (const Stroke& stroke : m_sequence) {
        const int element = stroke.isCast ? content::none : content.find(content::Kind::Element, stroke.name);
        if (bar.press(element))
            test.press.push_back(content.elements[element].id);
    }
    test.bar = spell::idsOf(content, bar.bar());
    if (const int spell = bar.spell(bar.table().findMode(test.mode)); spell >= 0)
        test.spell = content.spells[spell].id;
    Q_EMIT testRecorded(test);
}

void SpellDriver::tick(qreal seconds)
{
    constexpr double slowMotion = 0.15;
    constexpr double longestFrame = 1; // after a stall, there is no use in mashing all that was missed
    if (!m_paused)
        advance(std::min(seconds, longestFrame) * (m_slow ? slowMotion : 1));
}

void SpellDriver::step(qreal seconds)
{
    if (!std::exchange(m_paused, true))
        Q_EMIT controlsChanged();
    advance(seconds);
}

void SpellDriver::advance(double seconds)
{
    const auto pass = [&](double time) {
        m_playground.advance(time);
        m_time += time;
        seconds -= time;
    };
    while (!m_script.empty() && m_lastStroke + m_script.front().delay <= m_time + seconds) {
        const Stroke stroke = m_script.front();
        m_script.pop_front();
        pass(std::max(0.0, m_lastStroke + stroke.delay - m_time));
        perform(stroke);
    }
    while (m_stressing && m_untilMash <= seconds) {
        pass(std::exchange(m_untilMash, 1.0 / std::max(1, m_stressRate)));
        mash();
    }
    m_untilMash = m_stressing ? m_untilMash - seconds : 0;
    pass(seconds);
    Q_EMIT timeChanged();
}

void SpellDriver::mash()
{
    const QVariantList keys = m_playground.keys();
    if (keys.isEmpty())
        return;
    // A full bar turns most keys away, so it gets only the odd press before it is cast.
    const int slots = m_playground.slotCount();
    const bool isFull = m_playground.bar().instant().bar().size() == slots;
    if ((isFull && m_playground.bar().instant().refusedPress()) || m_random.bounded(isFull ? 2 : 3 * slots) == 0) {
        cast(m_random.bounded(static_cast<int>(m_playground.modes().size())));
        wipe();
    }
    press(keys[m_random.bounded(static_cast<int>(keys.size()))].toMap().value(QStringLiteral("index")).toInt());
}

} // namespace espalier::qml
