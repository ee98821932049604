#include "ui/lessons/LessonPane.h"

#include "ui/lessons/FrameView.h"
#include "ui/lessons/LimitBox.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"

#include <QEvent>
#include <QRegularExpression>

namespace dd {

LessonPane::LessonPane()
    : m_headline(plainLabel({}, "narration")), m_text(plainLabel({}, "narrationRest")),
      m_verdict(new Banner("lessonVerdict")), m_choices(new QWidget), m_view(new FrameView),
      m_limit(new LimitBox("lessonLimit")), m_limitLabel(labelFor({}, m_limit)),
      m_progress(plainLabel({}, "lessonProgress")), m_back(button(tr("Back"), "lessonBack", this, &LessonPane::back)),
      m_next(primary(button(tr("Next"), "lessonNext", this, &LessonPane::next)))
{
    m_headline->setWordWrap(true);
    m_text->setWordWrap(true);
    (new QHBoxLayout(m_choices))->setContentsMargins({});
    // Page Up and Page Down are what a presenter's remote sends.
    m_back->setShortcut(Qt::Key_PageUp);
    QPushButton* reset = button(tr("Reset"), "lessonReset", this, [this] { play({m_lesson.firstLimit}); });

    auto* story = new QHBoxLayout;
    story->setSpacing(14);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(m_headline);
    texts->addWidget(m_text);
    texts->addStretch();
    story->addLayout(texts, 5);
    m_verdict->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum); // Any narrower, and its text is cut.
    story->addWidget(m_verdict, 1);
    story->addWidget(m_choices);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(story, 1);
    layout->addWidget(m_view, 6);
    layout->addLayout(rowOf({m_limitLabel, m_limit, nullptr, m_progress, reset, m_back, m_next}));

    connect(m_limit, &LimitBox::chosen, this, [this](Limit limit) {
        std::vector<Limit> limits = m_limits;
        // Back to the beat that set it, so that going back keeps the class's choice.
        for (std::size_t beat = limits.size(); beat-- > 0;) {
            limits[beat] = limit;
            if (m_lesson.beats[beat].limit)
                break;
        }
        play(limits);
    });
    const auto refuse = [this](const Error& error) {
        m_verdict->sayError(error);
        followState();
    };
    connect(m_limit, &LimitBox::refused, this, refuse);
    connect(&m_job, &Job::failed, this, refuse);
}

void LessonPane::showSheets(bool shown)
{
    m_view->showSheets(shown);
}

void LessonPane::changeEvent(QEvent* event)
{
    if (event->type() != QEvent::FontChange)
        return;
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.45);
    large.setBold(true);
    m_headline->setFont(large);
}

void LessonPane::narrate(const QString& text)
{
    // Not within a date such as "1. Jan. 18:00".
    QStringList months;
    for (int month = 1; month <= 12; ++month)
        months << QRegularExpression::escape(QLocale().monthName(month).left(3));
    const QRegularExpression end(QString(R"([.?!] (?=[\p{Lu}\d])(?!\d\d:)(?!(?<=\d\. )(%1)))").arg(months.join('|')));
    const qsizetype length = text.contains(end) ? text.indexOf(end) + 1 : text.size();
    m_headline->setText(text.first(length));
    m_text->setText(text.sliced(length).trimmed());
}

void LessonPane::open(const Lesson& lesson)
{
    m_lesson = lesson;
    m_limits = {lesson.firstLimit};
    m_limit->offer(lesson.limits, lesson.kind);
    play(m_limits);
}

void LessonPane::next()
{
    if (isPlaying())
        return;
    if (m_asking)
        advance(QString());
    else if (m_limits.size() == m_lesson.beats.size())
        emit finished();
    else if (const auto& prediction = m_lesson.beats[m_limits.size()].prediction)
        ask(*prediction);
    else
        advance(std::nullopt);
}

void LessonPane::back()
{
    play({m_limits.begin(), m_limits.end() - int(!m_asking)});
}

void LessonPane::ask(const Prediction& prediction)
{
    m_asking = true;
    m_headline->setText(prediction.question);
    m_text->clear();
    m_verdict->say(Health::Pending, {});
    qDeleteAll(m_choices->findChildren<QPushButton*>());
    for (int count = 1; const QString& choice : prediction.choices) {
        QPushButton* made =
            button(choice, QString("prediction%1").arg(count++), this, [this, choice] { advance(choice); });
        m_choices->layout()->addWidget(made);
    }
    static_cast<QBoxLayout*>(m_choices->layout())
        ->setDirection(prediction.choices.first().size() > 10 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    followState();
    m_choices->findChild<QPushButton*>()->setFocus();
}

void LessonPane::advance(const std::optional<QString>& predicted)
{
    std::vector<Limit> limits = m_limits;
    const Beat& beat = m_lesson.beats.at(limits.size());
    limits.push_back(beat.limit ? beat.limit(m_frame) : limits.back());
    play(limits, predicted);
}

void LessonPane::play(const std::vector<Limit>& limits, const std::optional<QString>& predicted)
{
    m_job.start([lesson = m_lesson, limits](
                    const Job::Link& link) { return lesson.play(limits.size() - 1, limits.back(), link.cancellation); },
                [this, limits, predicted](const stage::Frame& frame) {
                    const Beat& beat = m_lesson.beats.at(limits.size() - 1);
                    const bool wasAsking = std::exchange(m_asking, false);
                    m_limits = limits;
                    m_frame = frame;
                    narrate(beat.tell(frame));
                    if (predicted) // The question stays in view beside its answer.
                        m_text->setText(m_text->text() + '\n'
                                        + tr("The question was: %1").arg(beat.prediction.value().question));
                    const QString answer = predicted ? beat.prediction.value().answer(frame) : QString();
                    const Health tone = answer == predicted      ? Health::Good
                                        : predicted == QString() ? Health::Pending
                                                                 : Health::Warning;
                    m_verdict->say(
                        tone, predicted
                                  ? (tone == Health::Good ? tr("As predicted: %1") : tr("The answer: %1")).arg(answer)
                                  : QString());
                    emit stepped(limits.size() - 1);
                    m_view->showFrame(frame, m_lesson.exhibit, m_lesson.view);
                    followState();
                    if (wasAsking)
                        m_next->setFocus();
                });
}

void LessonPane::followState()
{
    m_choices->setVisible(m_asking);
    m_next->setText(m_asking ? tr("Reveal") : tr("Next"));
    m_next->setShortcut(Qt::Key_PageDown); // Setting the text clears it.
    m_back->setEnabled(m_asking || m_limits.size() > 1);
    m_limit->showLimit(m_limits.back());
    m_limitLabel->setText(m_frame.mechanism == stage::Mechanism::PointerAppend ? tr("Replay with the upper limit")
                                                                               : tr("Replay with the overlap"));
    m_progress->setText(tr("Step %1 of %2").arg(m_limits.size()).arg(m_lesson.beats.size()));
}

} // namespace dd
