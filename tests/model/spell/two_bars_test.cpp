#include "model/spell/spellbar.h"
#include "tests/model/spell/tables.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace espalier::spell::samples {

/// Drives a Spellbar, and asserts after every step all that a player may rely on.
class Watcher {
public:
    Watcher(const Definition& table, const Timing& timing)
        : m_timing(timing), m_bar(compile(table), timing), m_alone(compile(table))
    {
    }

    void press(int element)
    {
        m_bar.press(element);
        m_alone.press(element);
        for (const Fix& fix : m_alone.fixes())
            m_unshown[m_fixCount++] = showingOf(fix);
        watch(0);
        RC_ASSERT(m_seen.back().element == element);
        RC_ASSERT(m_seen.back().opacity == 1);
    }

    void cast(int mode)
    {
        const Cast cast = m_bar.cast(mode);
        const Cast expected = m_alone.cast(mode);
        RC_ASSERT(cast.spell == expected.spell);
        RC_ASSERT(cast.elements == expected.elements);
        if (m_alone.bar().empty())
            m_firstFixOfBar = m_fixCount;
        watch(0);
    }

    void clear()
    {
        m_bar.clear();
        m_alone.clear();
        m_unshown.erase(m_unshown.lower_bound(m_firstFixOfBar), m_unshown.end());
        m_firstFixOfBar = m_fixCount;
        watch(0);
    }

    void wait(double seconds, test::Dice& dice)
    {
        while (seconds > 0 && !m_bar.animated().atRest()) {
            const double frame =
                std::min(seconds, dice.pick(std::array{0.0001, 0.002, 0.007, 0.0167, 0.0167, 0.033, 0.1}));
            m_bar.advance(frame);
            noteLandings();
            watch(frame);
            seconds -= frame;
        }
    }

    bool atRest() const { return m_bar.animated().atRest(); }
    bool isSwamped() const { return m_seen.size() > 60; }

private:
    static constexpr double tiny = 1e-9;

    /// What a player must see of a fix: which element does what.
    struct Showing {
        FixKind kind = FixKind::Overflow;
        int rule = -1;
        std::multiset<std::pair<Action, int>> steps;
    };

    static Showing showingOf(const Fix& fix)
    {
        Showing showing{fix.kind, fix.rule, {}};
        const auto add = [&](Action action, Positions positions) {
            for (const int element : fix.before.at(positions))
                showing.steps.emplace(action, element);
        };
        if (fix.kind == FixKind::Cancel) {
            add(Action::Grow, fix.parts);
            add(Action::Move, fix.parts & ~only(oldest(fix.parts)));
            add(Action::Burst, fix.parts);
        } else if (isMerge(fix.kind)) {
            for (const Action action : {Action::Grow, Action::Move, Action::Hide})
                add(action, fix.removed);
        } else {
            add(Action::Fade, fix.removed);
        }
        if (fix.kind == FixKind::Combine)
            showing.steps.emplace(Action::Morph, fix.product);
        else
            add(Action::Pulse, fix.parts & ~fix.removed);
        return showing;
    }

    // Every recorded fix is shown in full, as its own kind, whenever the cast comes. Only a clear drops some.
    void noteLandings()
    {
        for (const Landing& landing : m_bar.animated().landings()) {
            if (!landing.kind)
                continue;
            RC_ASSERT(m_unshown.contains(landing.fix));
            Showing& showing = m_unshown[landing.fix];
            RC_ASSERT(landing.kind == showing.kind);
            RC_ASSERT(landing.rule == showing.rule);
            const auto step = showing.steps.find({landing.action, landing.element});
            RC_ASSERT(step != showing.steps.end());
            showing.steps.erase(step);
            RC_ASSERT(landing.endsFix == showing.steps.empty());
            if (landing.endsFix)
                m_unshown.erase(landing.fix);
        }
    }

    void watch(double frame)
    {
        const std::vector<Token> tokens = m_bar.animated().tokens();
        const std::vector<Animation> animations = m_bar.animated().animations();
        checkGraph(animations);
        checkMoves(animations, tokens);
        checkPlaces(tokens);
        checkMotion(tokens, frame);
        if (atRest())
            checkAgreement(tokens);
        m_seen = tokens;
        m_speed = m_bar.animated().speed();
    }

    void checkGraph(const std::vector<Animation>& animations) const
    {
        std::set<int> open;
        std::set<int> busyTokens;
        std::set<int> merges;
        for (const Animation& animation : animations) {
            if (animation.status == Status::Running) {
                RC_ASSERT(busyTokens.insert(animation.token).second);
                RC_ASSERT(std::ranges::none_of(animation.blockers, [&](int id) { return open.contains(id); }));
                if (animation.fix >= m_firstFixOfBar && isMerge(m_unshown.at(animation.fix).kind))
                    merges.insert(animation.fix);
            }
            if (animation.status == Status::Running || animation.status == Status::Waiting)
                open.insert(animation.id);
        }
        RC_ASSERT(std::ssize(merges) <= m_timing.maxMerges);
    }

    void checkMoves(const std::vector<Animation>& animations, const std::vector<Token>& tokens) const
    {
        const auto tokenOf = [&](int id) { return *std::ranges::find(tokens, id, &Token::id); };
        std::vector<Animation> moves;
        for (const Animation& animation : animations) {
            if (animation.status != Status::Running)
                continue;
            const Token token = tokenOf(animation.token);
            RC_ASSERT((animation.action == Action::Morph ? token.becoming : token.element) == animation.element);
            if (animation.action != Action::Move)
                continue;
            RC_ASSERT(tokenOf(animation.towards).glow == 1);
            if (!token.leaving)
                moves.push_back(animation);
        }
        for (const Animation& one : moves) {
            for (const Animation& other : moves) {
                if (one.fix == other.fix)
                    continue;
                const auto areApart = [&](int a, int b) {
                    return std::abs(tokenOf(a).position - tokenOf(b).position) > tokenOf(a).width - tiny;
                };
                RC_ASSERT(areApart(one.towards, other.towards));
                if (m_timing.moveEasing != Easing::Overshoot)
                    RC_ASSERT(areApart(one.token, other.token));
            }
        }
    }

    void checkPlaces(std::vector<Token> tokens) const
    {
        std::ranges::sort(tokens, {}, &Token::position);
        double restingUpTo = 0;
        for (const Token& token : tokens) {
            const double left = token.position - token.width / 2;
            RC_ASSERT(left > -tiny);
            RC_ASSERT(left + token.width < m_bar.table().slots() + tiny);
            if (token.resting) {
                RC_ASSERT(left > restingUpTo - tiny);
                restingUpTo = left + token.width;
            }
        }
    }

    // Nothing outruns the shortest animation crossing the whole bar on the steepest curve, times the squeeze.
    void checkMotion(const std::vector<Token>& tokens, double frame) const
    {
        constexpr double steepest = 5;
        const double shortest =
            std::min({m_timing.hide, m_timing.appear, m_timing.move, m_timing.slide, m_timing.fade, m_timing.grow});
        const double share = steepest * frame * std::max(m_speed, m_bar.animated().speed()) / shortest;
        for (const Token& before : m_seen) {
            const auto now = std::ranges::find(tokens, before.id, &Token::id);
            const double opacity = now == tokens.end() ? 0 : now->opacity;
            RC_ASSERT(std::abs(opacity - before.opacity) <= share + tiny);
            if (now == tokens.end())
                continue;
            const double reach = m_bar.table().slots() * std::max<double>(1, std::ssize(m_seen) / 2.0);
            RC_ASSERT(std::abs(now->position - before.position) <= share * reach + tiny);
            RC_ASSERT(std::abs(now->scale - before.scale) <= share + tiny);
        }
    }

    void checkAgreement(const std::vector<Token>& tokens) const
    {
        RC_ASSERT(m_unshown.empty());
        RC_ASSERT(std::ssize(tokens) == m_alone.bar().size());
        for (int slot = 0; slot < std::ssize(tokens); ++slot) {
            const Token& token = tokens[slot];
            RC_ASSERT(token.element == m_alone.bar()[slot]);
            RC_ASSERT(token.position == slot + 0.5);
            RC_ASSERT(token.resting);
            RC_ASSERT(token.width == 1);
            RC_ASSERT(token.scale == 1);
            RC_ASSERT(token.opacity == 1);
            RC_ASSERT(token.lift == 0);
            RC_ASSERT(token.glow == 0);
        }
    }

    Timing m_timing;
    Spellbar m_bar;
    InstantBar m_alone;
    std::vector<Token> m_seen;
    double m_speed = 1;
    std::map<int, Showing> m_unshown; // by the number of the fix
    int m_fixCount = 0;
    int m_firstFixOfBar = 0;
};

class TwoBarsTest : public QObject {
    Q_OBJECT

    static Timing randomTiming(test::Dice& dice)
    {
        content::Spellbar spellbar;
        for (int* time : {&spellbar.growMs, &spellbar.moveMs, &spellbar.morphMs, &spellbar.fadeMs, &spellbar.slideMs})
            *time = dice.between(20, 300);
        spellbar.staggerMs = dice.below(100);
        spellbar.maxMerges = dice.between(1, 4);
        spellbar.catchUpPercent = dice.chance(15) ? 0 : dice.below(200);
        if (dice.chance(30))
            spellbar.maxBacklogMs = dice.between(100, 2000);
        for (Easing* easing : {&spellbar.growEasing, &spellbar.moveEasing, &spellbar.slideEasing})
            *easing = static_cast<Easing>(dice.below(5));
        return Timing(spellbar);
    }

private Q_SLOTS:
    // A trial is 100 presses, so RC_PARAMS=max_success=10000 makes a million.
    void agreeWhateverIsPressedWhen()
    {
        QVERIFY(Timing().longestBacklog() < 0.6 - 1.0 / 60);
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const Definition table = randomTable(dice, dice.chance(20) ? maxSlots : 6);
            const Timing timing = dice.chance(60) ? Timing() : randomTiming(dice);
            const std::vector<int> keys = keyedElements(table);
            Watcher watcher(table, timing);
            const int longestGap = dice.pick(std::array{34, 34, 120, 500});
            const int castChance = dice.pick(std::array{0, 3, 15, 40});
            for (int press = 1; press <= 100; ++press) {
                watcher.press(dice.pick(keys));
                if (press == 100 || watcher.isSwamped() || dice.chance(3)) {
                    watcher.wait(timing.longestBacklog() + 1e-6, dice);
                    RC_ASSERT(watcher.atRest());
                }
                watcher.wait(dice.between(longestGap == 34 ? 33 : 0, longestGap) / 1000.0, dice);
                if (dice.chance(castChance))
                    dice.chance(80) ? watcher.cast(dice.below(2)) : watcher.clear();
            }
        }));
    }
};

ESPALIER_TEST(TwoBarsTest)

} // namespace espalier::spell::samples

#include "two_bars_test.moc"
