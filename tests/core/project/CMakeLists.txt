gantry_test(project LINKS gantry_project)
