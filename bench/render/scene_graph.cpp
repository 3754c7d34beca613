#include "bench/render/scene_graph.h"

#include "app/render/shaded_mesh.h"

#include <osg/CullFace>
#include <osg/Geode>
#include <osg/Geometry>
#include <osg/Material>
#include <osg/MatrixTransform>
#include <osgUtil/Optimizer>
#include <osgViewer/Viewer>

namespace gantry {
namespace {

/// Objects are grouped in squares of about one building before the optimiser sees them, so that what it merges can
/// still be culled.
constexpr double cellMetres = 100;

osg::Vec3d osgVector(const Vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

class GraphBuilder {
public:
    explicit GraphBuilder(const Scene& scene) : m_scene(scene) {}

    osg::ref_ptr<osg::Group> graph()
    {
        osg::ref_ptr<osg::Group> root = new osg::Group;
        std::map<std::pair<int, int>, osg::ref_ptr<osg::Group>> cells;
        for (std::size_t index = 0; index < m_scene.items().size(); ++index) {
            if (!m_scene.isPresent(index)) {
                continue;
            }
            const SceneItem& item = m_scene.items()[index];
            const glm::ivec3 place(glm::floor(item.pose.position / cellMetres));
            osg::ref_ptr<osg::Group>& cell = cells[{place.x, place.y}];
            if (!cell) {
                cell = new osg::Group;
                root->addChild(cell);
            }
            const Quat& turn = item.pose.rotation;
            const osg::ref_ptr<osg::MatrixTransform> transform =
                new osg::MatrixTransform(osg::Matrixd::rotate(osg::Quat(turn.x, turn.y, turn.z, turn.w)) *
                                         osg::Matrixd::translate(osgVector(item.pose.position)));
            transform->setDataVariance(osg::Object::STATIC);
            transform->addChild(geodeOf(item));
            cell->addChild(transform);
        }
        return root;
    }

private:
    /// Copies of a mesh in the same colours share it.
    osg::Geode* geodeOf(const SceneItem& item)
    {
        std::vector<Colour> colours;
        for (std::size_t part = 0; part < item.mesh->partEnds.size(); ++part) {
            const std::vector<MaterialId>& materials = item.object->materials;
            const Material* material = part < materials.size() ? m_scene.project().find(materials[part]) : nullptr;
            colours.push_back(item.object->colour.value_or(material != nullptr ? material->colour : Colour()));
        }
        osg::ref_ptr<osg::Geode>& geode = m_geodes[{item.mesh.get(), colours}];
        if (!geode) {
            geode = new osg::Geode;
            const ShadedMesh shaded = shadedMesh(*item.mesh);
            for (std::size_t part = 0; part < colours.size(); ++part) {
                geode->addDrawable(geometryOf(shaded, part, colours[part]));
            }
        }
        return geode;
    }

    /// Corners with one place and normal share a vertex.
    osg::ref_ptr<osg::Geometry> geometryOf(const ShadedMesh& shaded, std::size_t part, Colour colour)
    {
        const osg::ref_ptr<osg::Vec3Array> places = new osg::Vec3Array;
        const osg::ref_ptr<osg::Vec3Array> normals = new osg::Vec3Array;
        const osg::ref_ptr<osg::DrawElementsUInt> corners = new osg::DrawElementsUInt(GL_TRIANGLES);
        std::map<std::pair<osg::Vec3f, osg::Vec3f>, unsigned> known;
        for (std::uint32_t corner = part == 0 ? 0 : shaded.partEnds[part - 1]; corner < shaded.partEnds[part];
             ++corner) {
            const ShadedVertex& vertex = shaded.vertices[shaded.indices[corner]];
            const osg::Vec3f place = osgVector(vertex.position);
            const osg::Vec3f normal =
                osgVector(glm::normalize(Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2])));
            const auto [entry, isNew] = known.try_emplace({place, normal}, static_cast<unsigned>(places->size()));
            if (isNew) {
                places->push_back(place);
                normals->push_back(normal);
            }
            corners->push_back(entry->second);
        }
        osg::ref_ptr<osg::Geometry> geometry = new osg::Geometry;
        geometry->setUseDisplayList(false);
        geometry->setUseVertexBufferObjects(true);
        geometry->setVertexArray(places);
        geometry->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
        geometry->addPrimitiveSet(corners);
        geometry->setStateSet(stateOf(colour, shaded.closed));
        return geometry;
    }

    osg::StateSet* stateOf(Colour colour, bool closed)
    {
        osg::ref_ptr<osg::StateSet>& state = m_states[{colour, closed}];
        if (!state) {
            state = new osg::StateSet;
            const osg::ref_ptr<osg::Material> material = new osg::Material;
            const osg::Vec4 tint = osg::Vec4(colour.red, colour.green, colour.blue, colour.opacity) / 255;
            material->setDiffuse(osg::Material::FRONT_AND_BACK, tint);
            material->setAmbient(osg::Material::FRONT_AND_BACK, tint);
            state->setAttribute(material);
            if (colour.opacity < 255) {
                state->setMode(GL_BLEND, osg::StateAttribute::ON);
                state->setRenderingHint(osg::StateSet::TRANSPARENT_BIN);
            } else if (closed) {
                state->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
            }
        }
        return state;
    }

    const Scene& m_scene;
    std::map<std::pair<const Mesh*, std::vector<Colour>>, osg::ref_ptr<osg::Geode>> m_geodes;
    std::map<std::pair<Colour, bool>, osg::ref_ptr<osg::StateSet>> m_states;
};

} // namespace

struct SceneGraph::Parts {
    osgViewer::Viewer viewer;
    double aspect = 1;
};

SceneGraph::SceneGraph(const Scene& scene, Optimising optimising, PixelSize size, unsigned framebuffer)
    : m_parts(std::make_unique<Parts>())
{
    using Optimizer = osgUtil::Optimizer;
    const osg::ref_ptr<osg::Group> root = GraphBuilder(scene).graph();
    if (optimising == Optimising::Flattened) {
        Optimizer().optimize(root, Optimizer::FLATTEN_STATIC_TRANSFORMS_DUPLICATING_SHARED_SUBGRAPHS);
        Optimizer().optimize(root, Optimizer::REMOVE_REDUNDANT_NODES);
        Optimizer().optimize(root,
                             Optimizer::DEFAULT_OPTIMIZATIONS | Optimizer::MERGE_GEODES | Optimizer::SPATIALIZE_GROUPS);
    } else {
        Optimizer().optimize(root);
    }

    m_parts->aspect = size.aspect();
    osgViewer::Viewer& viewer = m_parts->viewer;
    viewer.setUpViewerAsEmbeddedInWindow(0, 0, size.width, size.height)->setDefaultFboId(framebuffer);
    viewer.getCamera()->setDrawBuffer(GL_COLOR_ATTACHMENT0_EXT);
    viewer.getCamera()->setReadBuffer(GL_COLOR_ATTACHMENT0_EXT);
    viewer.getCamera()->setNearFarRatio(1e-4);
    viewer.setSceneData(root);
    viewer.realize();
}

SceneGraph::~SceneGraph() = default;

void SceneGraph::draw(const Camera& camera)
{
    osg::Camera& own = *m_parts->viewer.getCamera();
    own.setProjectionMatrixAsPerspective(glm::degrees(camera.fovRadians), m_parts->aspect, 1, 10'000);
    own.setViewMatrixAsLookAt(osgVector(camera.eye), osgVector(camera.target()), osgVector(camera.up()));
    m_parts->viewer.frame();
}

} // namespace gantry
