#pragma once

#include "core/schedule/source_schedule.h"
#include "core/schedule/task_queries.h"
#include "tests/support/site_builder.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace gantry {

inline SourceTask task(const std::string& code, int start, std::vector<std::string> patterns = {}, LinkKind kind = {})
{
    return {.task = {.code = code, .name = "Do " + code, .kind = kind, .start = day(start), .finish = day(start + 1)},
            .objectPatterns = std::move(patterns)};
}

/// Three objects for tasks to be linked to.
class SlabSite : public testing::Test {
protected:
    SlabSite()
    {
        site.addBox("Slab 1", unitCube).with("activity", " a ");
        site.addBox("slab 2", unitCube);
        site.addBox("Do B", unitCube);
    }

    std::vector<std::string> links() const
    {
        std::vector<std::string> all;
        for (const Link& link : project.links()) {
            all.push_back(
                fmt::format("{} {} {}", project.at(link.task).code, wordFor(link.kind), project.at(link.object).name));
        }
        return all;
    }

    TaskId id(const char* code) const { return taskWithCode(project, code).id; }

    SiteBuilder site;
    Project& project = site.project();
};

} // namespace gantry
