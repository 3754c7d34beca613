gantry_test(scene LINKS gantry_scene)
