#include "app/report/bcf/bcf_report.h"

#include "app/report/bcf/bcf_identity.h"
#include "app/report/bcf/bcf_writer.h"
#include "app/report/finding_colours.h"
#include "app/report/finding_picture.h"
#include "app/report/finding_text.h"
#include "app/report/report_text.h"
#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"

#include <cmath>

namespace gantry {
namespace {

constexpr int snapshotPixels = 900;

bool isIfcGuid(std::string_view guid)
{
    constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";
    return guid.size() == 22 && guid.find_first_not_of(digits) == std::string_view::npos;
}

/// Nearer, so that the wider view that the format demands holds the same.
Camera widenedForBcf(const Camera& camera)
{
    const double fovRadians = glm::radians(narrowestBcfFovDegrees);
    Camera wide = zoomed(camera, camera.target(), std::tan(camera.fovRadians / 2) / std::tan(fovRadians / 2));
    wide.fovRadians = fovRadians;
    return wide;
}

BcfTopic topicOf(const Project& project, const Finding& finding, const ReportOrigin& origin,
                 const CommentsByCode& comments)
{
    BcfTopic topic{.guid = topicGuidOf(origin.projectKey, finding),
                   .type = isOfRehearsal(finding.kind) ? "Issue" : "Clash",
                   .status = bcfStatusOf(finding.status),
                   .title = isOfRehearsal(finding.kind) ? headlineOf(finding)
                                                        : kindText(finding.kind) + ": " + headlineOf(finding),
                   .assignee = finding.assignee,
                   .author = origin.author.empty() ? "Gantry" : origin.author,
                   .created = origin.issued.value_or(SiteTime())};
    for (const ReportFact& fact : factsOf(project, finding)) {
        topic.description += fact.label + ": " + fact.value + '\n';
    }
    topic.description +=
        "Id: " + finding.code + '\n' + shapesLine(finding) + '\n' + sentLine({topic.status, topic.assignee});
    for (const Object* object : {project.find(finding.a), project.find(finding.b)}) {
        const std::string file = object == nullptr ? "" : project.at(object->model).sourceFile;
        if (!file.empty() && std::ranges::count(topic.modelFiles, file) == 0) {
            topic.modelFiles.push_back(file);
        }
    }
    if (const auto found = comments.find(finding.code); found != comments.end()) {
        for (const Comment* comment : found->second) {
            topic.comments.push_back(
                {commentGuidOf(topic.guid, *comment), comment->author, comment->time, comment->text});
        }
    }
    return topic;
}

BcfViewpoint viewpointOf(const Project& project, const Finding& finding, const Camera& camera)
{
    BcfViewpoint viewpoint{.camera = camera};
    for (std::size_t side = 0; side < pairColours.size(); ++side) {
        if (const Object* object = project.find(side == 0 ? finding.a : finding.b)) {
            const std::string& name = object->sourceName.empty() ? object->name : object->sourceName;
            viewpoint.selected.push_back(isIfcGuid(object->guid) ? BcfComponent{object->guid} : BcfComponent{"", name});
            viewpoint.colours.push_back(pairColours.at(side));
        }
    }
    return viewpoint;
}

} // namespace

std::string bcfOf(const FindingList& list, const ReportOptions& options, ReportPictures& pictures,
                  const Progress& progress)
{
    const Project& project = pictures.scene().project();
    const CommentsByCode comments = commentsByCode(project);
    const std::string name = project.info().name;
    BcfWriter writer(guidFrom(options.origin.projectKey), name.empty() ? options.origin.untitledName : name);
    for (std::size_t index = 0; index < list.findings.size(); ++index) {
        progress.report("Drawing snapshots",
                        0.97 * static_cast<double>(index) / static_cast<double>(list.findings.size()));
        const Finding& finding = list.findings[index];
        BcfTopic topic = topicOf(project, finding, options.origin, comments);
        std::string snapshot;
        if (std::optional<ReportPicture> picture = pictureOf(finding, list.test.on, pictures)) {
            picture->camera = widenedForBcf(picture->camera);
            topic.viewpoints.push_back(viewpointOf(project, finding, picture->camera));
            if (index < options.mostPictures) {
                snapshot = encodedPicture(pictures.draw(*picture, snapshotPixels), "png").toStdString();
            }
        }
        writer.add(topic, std::move(snapshot));
    }
    return writer.finish(progress.part(0.97, 1));
}

} // namespace gantry
