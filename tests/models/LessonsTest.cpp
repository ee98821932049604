#include "models/preview/PreviewBuilder.h"
#include "models/project/ProjectFile.h"
#include "models/training/Demo.h"
#include "models/training/Lesson.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

class LessonsTest : public QObject
{
    Q_OBJECT

    /// As Next would, from the first beat to the last: the answers to its questions.
    static QString answers(const Lesson& lesson, stage::Frame& frame)
    {
        QStringList all;
        const std::vector<stage::Frame> frames = lesson.playThrough();
        for (std::size_t i = 0; i < lesson.beats.size(); ++i) {
            const Beat& beat = lesson.beats[i];
            frame = frames[i];
            if (beat.prediction)
                all << (beat.prediction->choices.contains(beat.prediction->answer(frame))
                            ? beat.prediction->answer(frame)
                            : "not on offer");
        }
        return all.join(", ");
    }

private slots:
    void theLateCustomer()
    {
        stage::Frame frame;
        QCOMPARE(answers(lessons()[0], frame), "No, Yes");
        QCOMPARE(frame.lastRun().from, "2025-12-31 18:00:00");
        QCOMPARE(frame.stateOf("Carla"), stage::Stroke::State::Rescued);
        QCOMPARE(lessons()[0].play(4, {30 * oneMinute}).stateOf("Carla"), stage::Stroke::State::Lost);
        QCOMPARE(lessons()[0].play(4, {31 * oneMinute}).stateOf("Carla"), stage::Stroke::State::Rescued);
    }

    void theSlowBatch()
    {
        stage::Frame frame;
        QCOMPARE(answers(lessons()[1], frame), "1, 2, 01/01/2015 21:00:00");
        QCOMPARE(frame.count(stage::Stroke::State::Rescued), 2);
    }

    void imageTables()
    {
        const auto images = [](const stage::Frame& frame) {
            return textOf(frame.images[0].rows) + " / " + textOf(frame.images[1].rows) + " / "
                   + textOf(frame.images[2].rows);
        };
        stage::Frame frame;
        QCOMPARE(answers(lessons()[2], frame), "No, No");
        QCOMPARE(images(lessons()[2].play(2, Limit::days(5))), "Dev / Carla|I;Dev|D;Eva|I / Ben|1;Carla|1;Dev|1");
        QCOMPARE(images(frame), " / Carla|I;Dev|D;Eva|I / Carla|2;Eva|1");
        QCOMPARE(textOf(frame.warehouse.rows), textOf(frame.source.rows));
    }

    void safetyIntervals()
    {
        stage::Frame frame;
        QCOMPARE(answers(lessons()[3], frame), "No, Yes, No");
        DD_CONTAINS(lessons()[3].beats[1].tell(lessons()[3].play(1, {10})), "1001 to 1090, and stores 1090");
        DD_CONTAINS(lessons()[3].beats[4].tell(frame), "991 to 1100, and stores 1100. A direct load would count 10 "
                                                       "rows twice, for a total of 13,000 instead of 12,000");
        QCOMPARE(frame.warehouseTotal, frame.sourceTotal);
        QCOMPARE(lessons()[3].play(2, {3}).stateOf("1095"), stage::Stroke::State::Lost);
    }

    void thePriceOfALongWindow()
    {
        stage::Frame frame;
        QCOMPARE(answers(lessons()[4], frame), "Yes, No, No");
        QCOMPARE(frame.limit, Limit::days(5));
        QCOMPARE(frame.lastRun().counts.extracted, 24);
        QCOMPARE(lessons()[4].play(0, Limit::days(30)).lastRun().counts.extracted, 48);
        // The table of outcomes is the same at every step, and is what the engine does with each of its overlaps.
        for (const int days : {1, 2, 5}) {
            const stage::Frame played = lessons()[4].play(0, Limit::days(days));
            QCOMPARE(frame.outcomeOf(played.limit).caught, played.count(stage::Stroke::State::Rescued));
            QCOMPARE(frame.outcomeOf(played.limit).reread, played.outcomeOf(played.limit).reread);
        }
    }

    void theRowThatNoWindowCatches()
    {
        stage::Frame frame;
        QCOMPARE(answers(lessons()[5], frame), "No, No, Yes");
        QCOMPARE(lessons()[5].play(4, Limit::days(365)).stateOf("Dev"), stage::Stroke::State::Lost);
        QCOMPARE(frame.stateOf("Dev"), stage::Stroke::State::Healed);
        QCOMPARE(textOf(frame.warehouse.rows), textOf(frame.source.rows));
        DD_CONTAINS(frame.lastRun().proof.text(), "The sweep has compared every row");
    }

    void theDemoHasTheSameFiguresOnAnyDayAndAtAnyHour()
    {
        const auto figuresAt = [](const QString& time) {
            const QTemporaryDir folder;
            const Project project = ProjectFile(createDemo(folder.path(), {500, DeltaScale().parse(time)})).load();
            std::vector<VerdictCounts> figures;
            for (const TableDefinition& table : project.tables) {
                const PreviewPtr preview =
                    buildPreview(project, {.table = table.name, .asOf = table.isTimed() ? time : QString()});
                figures.push_back(preview->counts(preview->window));
            }
            return figures;
        };
        QVERIFY(figuresAt("2026-03-02 00:05:00") == figuresAt("2026-07-12 23:30:00"));
    }

    void everyBeatCanBeToldWithEveryLimitOnOffer()
    {
        for (const Lesson& lesson : lessons()) {
            for (const Limit limit : lesson.limits) {
                for (std::size_t beat = 0; beat < lesson.beats.size(); ++beat)
                    QVERIFY(!lesson.beats[beat].tell(lesson.play(beat, limit)).contains('%'));
            }
        }
    }
};

DD_SUITE(LessonsTest)

} // namespace dd::test

#include "LessonsTest.moc"
