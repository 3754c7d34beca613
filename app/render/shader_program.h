#pragma once

#include "app/render/gl_objects.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <functional>
#include <map>
#include <string>

namespace gantry {

/// Two files of resources/shaders, linked. The setters apply to the program in use.
class ShaderProgram {
public:
    /// Throws with the driver's own words if it refuses them. `defines` and then common.glsl go before both.
    ShaderProgram(const char* vertexFile, const char* fragmentFile, const std::string& defines);
    ShaderProgram(const ShaderProgram&) = delete;
    ShaderProgram& operator=(const ShaderProgram&) = delete;
    ~ShaderProgram();

    void use() const;

    void set(const char* name, int value) const;
    void set(const char* name, double value) const;
    void set(const char* name, const glm::ivec2& value) const;
    void set(const char* name, const glm::dvec2& value) const;
    void set(const char* name, const glm::dvec3& value) const;
    void set(const char* name, const glm::dvec4& value) const;
    void set(const char* name, const glm::dmat3& value) const;
    void set(const char* name, const glm::dmat4& value) const;
    void setTexture(const char* name, int unit, GLenum target, const GlTexture& texture) const;

private:
    GLint locationOf(const char* name) const;

    GLuint m_name;
};

/// The programs made of one fragment shader, each compiled when it is first needed.
class ShaderVariants {
public:
    explicit ShaderVariants(const char* fragmentFile) : m_fragmentFile(fragmentFile) {}

    const ShaderProgram& variant(const char* vertexFile, const std::string& defines)
    {
        return m_programs.try_emplace(vertexFile + defines, vertexFile, m_fragmentFile, defines).first->second;
    }

private:
    const char* m_fragmentFile;
    std::map<std::string, ShaderProgram> m_programs;
};

enum class SurfaceKind {
    Plain,
    Textured,
    Flat, ///< Each triangle has one normal, which faces the eye, so it is lit once and not at every pixel.
};

/// Lets a pass decide how pieces are shaded, and the PieceDrawer how they are placed.
class SurfacePrograms {
public:
    using Setter = std::function<void(const ShaderProgram&)>;

    explicit SurfacePrograms(const char* fragmentFile) : m_variants(fragmentFile) {}

    /// For each call to `use` until the next call to this.
    void prepare(const std::string& defines, Setter setUniforms)
    {
        m_defines = "#define SURFACE\n" + defines;
        m_setUniforms = std::move(setUniforms);
    }

    const ShaderProgram& use(const char* vertexFile, SurfaceKind kind)
    {
        const char* define = kind == SurfaceKind::Textured ? "#define TEXTURED\n"
                             : kind == SurfaceKind::Flat   ? "#define FLAT\n"
                                                           : "";
        const ShaderProgram& program = m_variants.variant(vertexFile, m_defines + define);
        program.use();
        m_setUniforms(program);
        return program;
    }

private:
    ShaderVariants m_variants;
    std::string m_defines;
    Setter m_setUniforms;
};

} // namespace gantry
