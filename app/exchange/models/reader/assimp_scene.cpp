#include "app/exchange/models/reader/assimp_scene.h"

#include "app/exchange/models/reader/model_draft.h"
#include "app/exchange/text_decoder.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace gantry {
namespace {

/// A file system that holds only what it is given.
class GivenFiles : public Assimp::IOSystem {
public:
    explicit GivenFiles(std::map<std::string, std::string_view> files) : m_files(std::move(files)) {}

    bool Exists(const char* name) const override { return m_files.contains(name); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char*) override
    {
        const auto found = m_files.find(name);
        return found == m_files.end()
                   ? nullptr
                   : new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(found->second.data()),
                                                found->second.size());
    }

private:
    std::map<std::string, std::string_view> m_files;
};

} // namespace

std::shared_ptr<const aiScene> readWithAssimp(std::string_view bytes, const std::string& extension,
                                              std::map<std::string, std::string_view> companions)
{
    const std::string name = "model." + extension;
    companions[name] = bytes;
    const auto importer = std::make_shared<Assimp::Importer>();
    importer->SetIOHandler(new GivenFiles(std::move(companions)));
    importer->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer->SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer->SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer->SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_WEIGHTS, false);
    const aiScene* scene = importer->ReadFile(name, aiProcess_Triangulate | aiProcess_TransformUVCoords);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const std::string fault = decodeText(importer->GetErrorString(), "");
        if (fault.find(std::bad_alloc().what()) != std::string::npos) {
            throw std::bad_alloc();
        }
        constexpr std::size_t longest = 200;
        refuseAsDamaged("Assimp says: " + decodeText(fault.substr(0, std::min(fault.find('\n'), longest)), ""));
    }
    return {importer, scene};
}

} // namespace gantry
