#include "app/exchange/models/reader/assimp_objects.h"
#include "app/exchange/models/reader/model_readers.h"
#include "app/exchange/models/reader/user_properties.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace gantry {
namespace {

/// Assimp passes on every property that it has no use for. These are settings of the format and of its exporters.
bool isSetting(std::string_view key)
{
    static const std::unordered_set<std::string_view> names{"IsNull",
                                                            "UDP3DSMAX",
                                                            "DefaultAttributeIndex",
                                                            "InheritType",
                                                            "MaxHandle",
                                                            "currentUVSet",
                                                            "Show",
                                                            "Visibility",
                                                            "Freeze",
                                                            "LODBox",
                                                            "Size",
                                                            "AxisLen",
                                                            "Look",
                                                            "filmboxTypeID",
                                                            "lockInfluenceWeights",
                                                            "QuaternionInterpolate",
                                                            "NegativePercentShapeSupport",
                                                            "Visibility Inheritance",
                                                            "Casts Shadows",
                                                            "Receive Shadows",
                                                            "Primary Visibility",
                                                            "MultiTake"};
    constexpr std::array families{"RotationM",         "RotationActive", "RotationOrder", "RotationSpace",
                                  "RotationStiffness", "ScalingM",       "ScalingActive", "TranslationM",
                                  "TranslationActive", "MinDamp",        "MaxDamp",       "PreferedAngle",
                                  "mr displacement ",  "3dsMax|",        "Maya|"};
    return names.contains(key) ||
           std::ranges::any_of(families, [&](const char* start) { return key.starts_with(start); });
}

/// Empty for a vector.
std::string textOf(const aiMetadataEntry& entry, ModelDraft& draft)
{
    switch (entry.mData != nullptr ? entry.mType : AI_META_MAX) {
    case AI_BOOL:
        return *static_cast<const bool*>(entry.mData) ? "true" : "false";
    case AI_INT32:
        return std::to_string(*static_cast<const std::int32_t*>(entry.mData));
    case AI_UINT64:
        return std::to_string(*static_cast<const std::uint64_t*>(entry.mData));
    case AI_FLOAT:
        return fmt::format("{}", *static_cast<const float*>(entry.mData));
    case AI_DOUBLE:
        return fmt::format("{}", *static_cast<const double*>(entry.mData));
    case AI_AISTRING:
        return draft.legacyText(bytesOf(*static_cast<const aiString*>(entry.mData)));
    default:
        return {};
    }
}

std::vector<Property> propertiesFrom(const aiMetadata* metadata, ModelDraft& draft)
{
    std::vector<Property> properties;
    for (unsigned index = 0; metadata != nullptr && index < metadata->mNumProperties; ++index) {
        const std::string_view key = bytesOf(metadata->mKeys[index]);
        if (key == "UserProperties") {
            addUserProperties(textOf(metadata->mValues[index], draft), properties);
        } else if (!key.empty() && !isSetting(key)) {
            properties.push_back({draft.legacyText(key), textOf(metadata->mValues[index], draft)});
        }
    }
    return properties;
}

/// The file says which of its axes point right, up and to the front, and how many centimetres its unit has.
void setFrame(const aiScene& scene, ModelDraft& draft)
{
    // Through text, so that a float's 2.54 becomes the double's.
    const std::vector<Property> settings = propertiesFrom(scene.mMetaData, draft);
    const auto setting = [&](const std::string& key, double usual) {
        const auto found = std::ranges::find(settings, key, &Property::key);
        return found == settings.end() ? usual : parseNumber(found->value).value_or(usual);
    };
    const auto axis = [&](const std::string& key, double usual) {
        const double index = setting(key, usual);
        return Vec3(index == 0, index == 1, index == 2) * (setting(key + "Sign", 1) < 0 ? -1.0 : 1.0);
    };
    const glm::dmat3 turn = glm::transpose(glm::dmat3(axis("CoordAxis", 0), -axis("FrontAxis", 2), axis("UpAxis", 1)));
    const UpAxis up = setting("UpAxis", 1) == 2 ? UpAxis::Z : UpAxis::Y;
    draft.setFrame(setting("UnitScaleFactor", 1) / 100, glm::determinant(turn) != 0 ? turn : toZUpFrom(up));
}

std::shared_ptr<const aiScene> parsed(const std::string& bytes)
{
    try {
        return readWithAssimp(bytes, "fbx");
    } catch (const Error& error) {
        if (error.facts().cause.find("old format version") != std::string::npos) {
            throw Error({.cause = "is older than FBX 2011; export it again in a newer version of FBX"});
        }
        throw;
    }
}

} // namespace

void readFbx(const std::string& bytes, ModelDraft& draft)
{
    const auto scene = parsed(bytes);
    setFrame(*scene, draft);
    std::unordered_set<std::string_view> camerasAndLights;
    for (const aiCamera* camera : std::span(scene->mCameras, scene->mNumCameras)) {
        camerasAndLights.insert(bytesOf(camera->mName));
    }
    for (const aiLight* light : std::span(scene->mLights, scene->mNumLights)) {
        camerasAndLights.insert(bytesOf(light->mName));
    }
    const auto describe = [&](const aiNode& read, FileNode& node) {
        // Assimp makes a node of each pivot and offset. Told to merge them itself, it misplaces the object.
        const std::string_view name = bytesOf(read.mName);
        node.isAuxiliary = name.find("_$AssimpFbx$_") != std::string_view::npos || camerasAndLights.contains(name);
        if (!node.isAuxiliary || !node.meshes.empty()) {
            node.name = draft.legacyText(name);
            node.properties = propertiesFrom(read.mMetaData, draft);
        }
    };
    addNodes(draft, *scene, nodesOf(*scene, describe), {.legacyText = true, .narrowedMatrices = true});
}

} // namespace gantry
