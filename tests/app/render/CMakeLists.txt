gantry_test(render LINKS gantry_render)
