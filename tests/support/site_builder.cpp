#include "tests/support/site_builder.h"

#include "core/project/mesh_hash.h"

namespace gantry {
namespace {

TaskId putTask(Project& project, const std::string& code, const std::string& name, Period period)
{
    return project.put(Task{.code = code,
                            .name = name,
                            .position = project.tasks().lastId(),
                            .start = period.start,
                            .finish = period.finish});
}

} // namespace

SiteTime day(int number)
{
    return siteTime(2027, 3, 1, startOfWork) + std::chrono::days(number - 1);
}

Period during(int first, int last)
{
    return {day(first), day(last) + (endOfWork - startOfWork)};
}

SiteBuilder::Added& SiteBuilder::Added::link(LinkKind kind, Period period)
{
    const std::string code = "T" + std::to_string(m_project.tasks().lastId() + 1);
    const TaskId task = putTask(m_project, code, std::string(wordFor(kind)) + " " + m_project.at(m_id).name, period);
    m_project.put(Link{.object = m_id, .task = task, .kind = kind});
    return *this;
}

SiteBuilder::Added& SiteBuilder::Added::with(const std::string& key, const std::string& value)
{
    Object object = m_project.at(m_id);
    object.properties = object.properties.with({key, value});
    m_project.put(object);
    return *this;
}

SiteBuilder::Added& SiteBuilder::Added::under(ObjectId parent)
{
    Object object = m_project.at(m_id);
    object.parent = parent;
    m_project.put(object);
    return *this;
}

SiteBuilder::Added& SiteBuilder::Added::coloured(Colour colour)
{
    Object object = m_project.at(m_id);
    object.colour = colour;
    m_project.put(object);
    return *this;
}

SiteBuilder::SiteBuilder() : m_material(m_project.put(Material{.name = "Concrete"}))
{
    startModel("site");
}

void SiteBuilder::startModel(const std::string& name)
{
    m_model = m_project.put(Model{.name = name, .sourceFile = name + ".3ds"});
}

SiteBuilder::Added SiteBuilder::addBox(const std::string& name, const Box& box)
{
    return addMesh(name, boxMesh(box.size()), {.position = box.centre()});
}

SiteBuilder::Added SiteBuilder::addMesh(const std::string& name, Mesh mesh, const Pose& pose)
{
    Object object{
        .model = m_model, .name = name, .materials = std::vector(mesh.partEnds.size(), m_material), .pose = pose};
    const std::string hash = contentHash(mesh);
    const Table<MeshRecord>& meshes = m_project.table<MeshRecord>();
    const auto same = std::ranges::find(meshes, hash, &MeshRecord::hash);
    const SharedMesh shared = std::make_shared<const Mesh>(std::move(mesh));
    object.mesh = same != meshes.end() ? same->id : m_project.put(MeshRecord{.hash = hash, .mesh = shared});
    return {m_project, m_project.put(object)};
}

SiteBuilder::Added SiteBuilder::addGroup(const std::string& name)
{
    return {m_project, m_project.put(Object{.model = m_model, .name = name})};
}

TaskId SiteBuilder::addTask(const std::string& code, const std::string& name, SiteTime start, SiteTime finish)
{
    return putTask(m_project, code, name, {start, finish});
}

} // namespace gantry
