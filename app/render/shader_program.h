#pragma once

#include "app/render/gl_objects.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <optional>

namespace gantry {

/// Two files of resources/shaders, linked. The setters apply to the program in use.
class ShaderProgram {
public:
    /// Throws with the driver's own words if it refuses them. `preambleFile` goes before both.
    ShaderProgram(const char* vertexFile, const char* fragmentFile, const char* preambleFile = nullptr);
    ShaderProgram(const ShaderProgram&) = delete;
    ShaderProgram& operator=(const ShaderProgram&) = delete;
    ~ShaderProgram();

    void use() const;

    void set(const char* name, int value) const;
    void set(const char* name, double value) const;
    void set(const char* name, const glm::ivec2& value) const;
    void set(const char* name, const glm::dvec2& value) const;
    void set(const char* name, const glm::dvec3& value) const;
    void set(const char* name, const glm::dmat3& value) const;
    void set(const char* name, const glm::dmat4& value) const;
    void setTexture(const char* name, int unit, GLenum target, const GlTexture& texture) const;

private:
    GLint locationOf(const char* name) const;

    GLuint m_name;
};

/// A program that places meshes, and its variant for textures, which a scene without them never compiles or runs.
class SurfacePrograms {
public:
    explicit SurfacePrograms(const char* fragmentFile)
        : m_fragmentFile(fragmentFile), m_plain("place.vert", fragmentFile)
    {
    }

    /// Calls `setUniforms` with each that will be needed, in use.
    template <typename Function>
    void prepare(bool withTextures, const Function& setUniforms)
    {
        if (withTextures && !m_textured) {
            m_textured.emplace("place.vert", m_fragmentFile, "texturing.glsl");
        }
        if (withTextures) {
            setUniforms(use(true));
        }
        setUniforms(use(false));
    }

    const ShaderProgram& use(bool textured) const
    {
        const ShaderProgram& program = textured ? *m_textured : m_plain;
        program.use();
        return program;
    }

private:
    const char* m_fragmentFile;
    ShaderProgram m_plain;
    std::optional<ShaderProgram> m_textured;
};

} // namespace gantry
