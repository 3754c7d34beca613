#pragma once

#include "app/exchange/schedules/calendar_text.h"
#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/csv_schedule_writer.h"
#include "app/exchange/schedules/schedule_preview.h"
#include "app/exchange/source_file.h"
#include "app/exchange/text_decoder.h"
#include "core/schedule/schedule_import.h"
#include "core/schedule/task_queries.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace gantry {

using Lines = std::vector<std::string>;

/// "id|name|03-01T08:00|03-12T17:00", then "|in PARENT", "|summary" and "|milestone" where they apply.
inline Lines tasksOf(const SourceSchedule& schedule)
{
    Lines lines;
    for (const SourceTask& entry : schedule.tasks) {
        const Task& task = entry.task;
        lines.push_back(fmt::format("{}|{}|{}|{}{}{}{}", task.code, task.name, formatTime(task.start).substr(5, 11),
                                    formatTime(task.finish).substr(5, 11),
                                    entry.parent ? "|in " + schedule.tasks[*entry.parent].task.code : "",
                                    task.summary ? "|summary" : "", task.milestone ? "|milestone" : ""));
    }
    return lines;
}

/// "A1 FS A2 16"
inline Lines dependenciesOf(const SourceSchedule& schedule)
{
    Lines lines;
    for (const SourceDependency& link : schedule.dependencies) {
        lines.push_back(fmt::format("{} {} {} {}", schedule.tasks[link.predecessor].task.code, wordFor(link.type),
                                    schedule.tasks[link.successor].task.code, link.lagHours));
    }
    return lines;
}

inline const SourceTask& entryOf(const SourceSchedule& schedule, std::string_view id)
{
    const auto found = std::ranges::find(schedule.tasks, id,
                                         [](const SourceTask& entry) -> std::string_view { return entry.task.code; });
    return schedule.tasks.at(static_cast<std::size_t>(found - schedule.tasks.begin()));
}

inline std::string hoursOf(const SourceSchedule& schedule, std::string_view id)
{
    return calendarAsText(schedule.calendars.at(entryOf(schedule, id).calendar.value()));
}

/// `from` must be in the text.
inline std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    EXPECT_THAT(text, testing::HasSubstr(std::string(from)));
    replaceAll(text, from, to);
    return text;
}

inline Project projectOf(const SourceSchedule& schedule)
{
    Project project;
    importSchedule(project, "", schedule);
    return project;
}

class ScheduleFile : public testing::Test {
protected:
    explicit ScheduleFile(std::string name) : m_name(std::move(name)) {}

    SourceSchedule read(const std::string& bytes, const ReadOptions& options = {}) const
    {
        return readSourceFile(folder.write(m_name, bytes), options).schedule.value();
    }

    SchedulePreview preview(const std::string& bytes, const ReadOptions& options = {}) const
    {
        return previewSchedule(folder.write(m_name, bytes), options);
    }

    std::string refusalOf(const std::string& bytes, const ReadOptions& options = {}) const
    {
        return errorFrom([&] { read(bytes, options); });
    }

    /// Damages the text in many ways. Each must be refused by name, or give a schedule that a project can take.
    template <typename Pack>
    void expectSoundWhenDamaged(const std::string& sound, const Pack& pack) const
    {
        const char* setting = std::getenv("GANTRY_FUZZ_TRIALS");
        const unsigned long trials = setting ? std::stoul(setting) : 400;
        std::mt19937 random(2027);
        for (unsigned long trial = 0; trial < trials && !HasFailure(); ++trial) {
            std::string damaged = sound;
            for (unsigned long blow = 0; blow <= trial % 3; ++blow) {
                damage(damaged, random);
            }
            try {
                const std::string& bytes = pack(damaged);
                if (trial % 8 == 0) {
                    preview(bytes);
                }
                expectSound(read(bytes));
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), testing::HasSubstr(m_name + ": "));
                EXPECT_EQ(error.what(), decodeText(error.what(), ""));
            }
            EXPECT_FALSE(HasFailure()) << damaged;
        }
    }

    void expectSoundWhenDamaged(const std::string& sound) const { expectSoundWhenDamaged(sound, std::identity()); }

    ScratchFolder folder;

private:
    static void damage(std::string& text, std::mt19937& random)
    {
        static const Lines likely{"",   "\t", "\n", ",",        ";",  "\"",    "(",  ")",    "|",
                                  "<",  ">",  "&",  "&#xD800;", "-",  "+",     ":",  ".",    " ",
                                  "0",  "1",  "2",  "9",        "99", "1e308", "-1", "\xC3", "年",
                                  "时", "%",  "'",  "=",        "A",  "FS",    "  ", "_x",   std::string(1, '\0')};
        const std::size_t at = random() % (text.size() + 1);
        const std::size_t length = random() % 60;
        switch (random() % 8) {
        case 0:
            text.erase(at, random() % 8 == 0 ? text.size() : length);
            break;
        case 1:
            text.insert(at, text.substr(random() % (text.size() + 1), length));
            break;
        case 2:
        case 3:
        case 4:
            // A number changes more often than the marks round it, so that the damage gets past the syntax.
            if (const std::size_t digit = text.find_first_of("0123456789", at); digit != std::string::npos) {
                text.replace(digit, 1,
                             random() % 2 == 0 ? std::to_string(random() % 10) : likely[random() % likely.size()]);
            }
            break;
        default:
            text.replace(at, random() % 2, likely[random() % likely.size()]);
        }
    }

    static void expectSound(const SourceSchedule& schedule)
    {
        for (const SourceTask& entry : schedule.tasks) {
            EXPECT_LE(entry.task.start, entry.task.finish);
            EXPECT_NE(entry.task.code, "");
            EXPECT_LE(std::abs(entry.task.percentComplete.value_or(0) - 50), 50);
        }
        for (const Calendar& calendar : schedule.calendars) {
            EXPECT_EQ(calendar.week.size(), 7U);
        }
        const Project project = projectOf(schedule);
        EXPECT_EQ(tasksInOrder(project).size(), schedule.tasks.size());
        const std::string text = scheduleAsCsv(project).substr(3);
        EXPECT_EQ(text, decodeText(text, ""));
        EXPECT_EQ(text.find('\0'), std::string::npos);
    }

    std::string m_name;
};

} // namespace gantry
