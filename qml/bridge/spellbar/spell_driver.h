#pragma once

#include "qml/bridge/spellbar/spell_playground.h"

#include <QRandomGenerator>

#include <deque>

namespace espalier::qml {

/// A key sequence with what it gives while nothing is locked. Ids are in full.
struct RecordedTest {
    std::vector<std::string> press;
    std::string mode;
    std::vector<std::string> bar;
    std::string spell; ///< Empty for a raw cast.
};

/// Feeds input and time to a SpellPlayground. It records the keys that it passes on, replays them or presses keys at
/// random, and runs the clock at any speed or step by step.
class SpellDriver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Preview has it")
    Q_PROPERTY(bool paused MEMBER m_paused NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool slow MEMBER m_slow NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool stressing MEMBER m_stressing NOTIFY controlsChanged FINAL)
    Q_PROPERTY(int stressRate MEMBER m_stressRate NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY sequenceChanged FINAL)
    Q_PROPERTY(bool hasSequence READ hasSequence NOTIFY sequenceChanged FINAL)
    Q_PROPERTY(qreal time READ time NOTIFY timeChanged FINAL)

public:
    explicit SpellDriver(SpellPlayground& playground, QObject* parent = nullptr);

    /// A player's own input, which ends any playback.
    Q_INVOKABLE void press(int element);
    Q_INVOKABLE void cast(int mode);
    Q_INVOKABLE void clear();

    /// Lets a frame's time pass, unless paused.
    Q_INVOKABLE void tick(qreal seconds);
    /// Pauses, and lets this much pass.
    Q_INVOKABLE void step(qreal seconds);

    /// Presses elements on an empty bar at an easy pace, and then casts if a mode is given.
    void play(const std::vector<std::string>& elementIds, const std::optional<std::string>& mode);
    Q_INVOKABLE void replay();
    Q_INVOKABLE void recordTest();

    bool isPlaying() const { return !m_script.empty(); }
    bool hasSequence() const { return !m_sequence.empty(); }
    qreal time() const { return m_time; }

Q_SIGNALS:
    void controlsChanged();
    void sequenceChanged();
    void timeChanged();
    void testRecorded(const espalier::qml::RecordedTest& test);

private:
    /// It holds a name and no index, so that it stays valid after edits.
    struct Stroke {
        double delay = 0; ///< After the one before.
        bool isCast = false;
        std::string name; ///< An element's id or a mode.
    };

    void start(std::deque<Stroke> script);
    void perform(Stroke stroke);
    void wipe();
    void advance(double seconds);
    void mash();

    SpellPlayground& m_playground;
    std::deque<Stroke> m_script;
    std::deque<Stroke> m_wholeScript; // with the strokes that have played
    std::deque<Stroke> m_sequence;    // since the bar was last emptied by a cast or cleared
    bool m_sequenceEnded = false;
    double m_time = 0;
    double m_lastStroke = 0;
    double m_untilMash = 0;
    QRandomGenerator m_random;
    bool m_paused = false;
    bool m_slow = false;
    bool m_stressing = false;
    int m_stressRate = 12;
};

} // namespace espalier::qml
