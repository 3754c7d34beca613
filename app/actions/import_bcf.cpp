#include "app/actions/import_bcf.h"

#include "app/actions/export_report.h"
#include "app/exchange/named_error.h"
#include "app/exchange/text_decoder.h"
#include "app/report/bcf/bcf_identity.h"
#include "app/report/bcf/bcf_keeping.h"
#include "app/report/bcf/bcf_reader.h"
#include "app/report/bcf/bcf_replies.h"
#include "app/report/finding_list.h"
#include "core/analysis/findings.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "db/wall_clock.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t mostTopicsNamed = 5;

/// The default check's saved twin, if there is one, or else a new test with a name that is free.
ClashTest savedForm(const Project& project, ClashTest test)
{
    const std::string name = test.rehearsal ? "Whole rehearsal" : "All clashes";
    for (const ClashTest& saved : project.table<ClashTest>()) {
        test.id = saved.id;
        test.name = saved.name;
        if (test == saved) {
            return test;
        }
    }
    test.id = {};
    test.name = name;
    for (int number = 2; findClashTest(project, test.name) != nullptr; ++number) {
        test.name = fmt::format("{} {}", name, number);
    }
    return test;
}

/// What the files say, and the slow work that they call for, which is done before the project is locked.
class Replies {
public:
    Replies(Project project, std::string projectKey)
        : m_project(std::move(project)), m_key(std::move(projectKey)), m_findings(findingsByTopic(m_project, m_key))
    {
    }

    void read(const std::filesystem::path& file, const Progress& progress)
    {
        BcfReader reader(file);
        File read{reader.topics(m_warnings, progress.part(0, 0.3))};
        for (const bool rehearsal : {false, true}) {
            runDefaultCheckFor(read.topics, rehearsal, rehearsal ? progress.part(0.6, 0.9) : progress.part(0.3, 0.6));
        }
        for (const BcfTopic& topic : read.topics) {
            progress.report("Reading snapshots", 0.9);
            std::vector<StoredPicture>& thumbnails = read.thumbnails.emplace_back();
            for (const BcfViewpoint& viewpoint : topic.viewpoints) {
                thumbnails.push_back(m_findings.contains(topic.guid) ? StoredPicture() : reader.thumbnailOf(viewpoint));
            }
        }
        m_files.push_back(std::move(read));
    }

    BcfImport applyTo(Project& draft, const Signature& importer) const
    {
        BcfImport result{.warnings = m_warnings};
        for (ClashRun run : m_runs) {
            run.test = savedForm(draft, run.test);
            recordClashRun(draft, run, importer);
            result.savedTests.push_back(run.test.name);
        }
        const auto findings = findingsByTopic(draft, m_key);
        std::optional<BcfKeeper> keeper;
        for (const File& file : m_files) {
            const BcfReplies replies = applyReplies(draft, file.topics, m_key, importer);
            result.changedFindings += replies.changed;
            result.comments += replies.comments;
            result.warnings.insert(result.warnings.end(), replies.warnings.begin(), replies.warnings.end());
            for (std::size_t index = 0; index < file.topics.size(); ++index) {
                const BcfTopic& topic = file.topics[index];
                ++result.topics;
                if (findings.contains(topic.guid)) {
                    ++result.matched;
                    continue;
                }
                const auto outcome =
                    (keeper ? *keeper : keeper.emplace(draft, importer)).keep(topic, file.thumbnails[index]);
                result.addedNotes += outcome == BcfKeeper::Outcome::Added ? 1 : 0;
                result.changedNotes += outcome == BcfKeeper::Outcome::Changed ? 1 : 0;
                if (result.topics - result.matched <= mostTopicsNamed) {
                    const bool viewed =
                        std::ranges::any_of(topic.viewpoints, [](auto& one) { return one.camera.has_value(); });
                    const bool wasOurs = isOwnTopic(m_key, topic.guid, false) || isOwnTopic(m_key, topic.guid, true);
                    result.warnings.push_back(
                        fmt::format("the topic {} {}, so it is kept as a note{}", quotedValue(topic.title),
                                    wasOurs ? "is about a fault that is no longer found" : "matches no finding",
                                    viewed ? " and a saved view" : ""));
                }
            }
        }
        if (const std::size_t kept = result.topics - result.matched; kept > mostTopicsNamed) {
            result.warnings.push_back(fmt::format("and so for {}", counted(kept - mostTopicsNamed, "more topic")));
        }
        return result;
    }

private:
    struct File {
        std::vector<BcfTopic> topics;
        std::vector<std::vector<StoredPicture>> thumbnails; ///< For each topic's viewpoints.
    };

    /// Findings that went out from a check that was not saved have to be found again, and saved, to take a reply.
    void runDefaultCheckFor(std::span<const BcfTopic> topics, bool rehearsal, const Progress& progress)
    {
        std::unordered_set<std::string> wanted;
        for (const BcfTopic& topic : topics) {
            if (!m_findings.contains(topic.guid) && isOwnTopic(m_key, topic.guid, rehearsal)) {
                wanted.insert(topic.guid);
            }
        }
        if (wanted.empty() || m_project.objects().empty()) {
            return;
        }
        const Scene scene(m_project);
        const FindingList list = findingsToReport(
            scene, Solids(scene), {.kind = rehearsal ? ReportKind::Rehearsal : ReportKind::Clashes}, progress);
        const auto isWanted = [&](const Finding& finding) { return wanted.contains(topicGuidOf(m_key, finding)); };
        if (std::ranges::any_of(list.findings, isWanted)) {
            m_runs.push_back(static_cast<const ClashRun&>(list));
            for (const Finding& finding : list.findings) {
                m_findings.try_emplace(topicGuidOf(m_key, finding));
            }
        }
    }

    Project m_project;
    std::string m_key;
    std::unordered_map<std::string, FindingId> m_findings; ///< Those of m_runs have no id yet.
    std::vector<ClashRun> m_runs;
    std::vector<File> m_files;
    std::vector<std::string> m_warnings;
};

} // namespace

BcfImport importBcf(Document& document, const std::vector<std::filesystem::path>& files, bool dryRun,
                    const Progress& progress)
{
    std::string projectKey = projectKeyOf(document);
    Replies replies(document.snapshot(), std::move(projectKey));
    const double share = 0.9 / static_cast<double>(files.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        const double done = share * static_cast<double>(index);
        try {
            replies.read(files[index], progress.part(done, done + share));
        } catch (const Error&) {
            rethrowNaming(files[index]);
        }
    }

    BcfImport result;
    const Edit edit = [&](const Project& project) {
        Project draft = project;
        result = replies.applyTo(draft, {document.userName(), wallClock()});
        return Change("Import " +
                          (files.size() == 1 ? pathText(files[0].filename()) : counted(files.size(), "BCF file")),
                      project, draft);
    };
    dryRun ? edit(document.snapshot()) : document.commit(edit, progress.part(0.9, 1));
    return result;
}

} // namespace gantry
