package org.starstep;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.starstep");

    /** The rows of the table in docs/architecture.md. */
    private static final List<List<String>> ROWS = List.of(
            List.of("graph"),
            List.of("search"),
            List.of("grid"),
            List.of("gridsearch", "trace", "analysis"),
            List.of("scenario"),
            List.of("io", "explain"),
            List.of("render"),
            List.of("export"),
            List.of("lab"),
            List.of("lesson"),
            List.of("ui", "cli"));

    private static String[] packages(List<List<String>> rows, String except) {
        return rows.stream()
                .flatMap(List::stream)
                .filter(name -> !name.equals(except))
                .map(name -> "org.starstep." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void aPackageUsesOnlyTheRowsAboveItsOwn() {
        for (int row = 0; row < ROWS.size(); row++) {
            for (String name : ROWS.get(row)) {
                noClasses()
                        .that()
                        .resideInAPackage("org.starstep." + name + "..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(ROWS.subList(row, ROWS.size()), name))
                        .check(CLASSES);
            }
        }
    }

    @Test
    void everyPackageIsInTheTable() {
        classes()
                .that()
                .resideOutsideOfPackage("org.starstep")
                .should()
                .resideInAnyPackage(packages(ROWS, ""))
                .check(CLASSES);
    }

    @Test
    void onlyTheWindowUsesJavaFxAndOnlyTheCommandLinePicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.starstep.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackage("org.starstep.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CLASSES);
    }

    @Test
    void theWindowsStateIsFreeOfControlsAndItsPartsOfCycles() {
        noClasses()
                .that()
                .resideInAnyPackage("org.starstep.ui.model", "org.starstep.ui.store")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene..")
                .check(CLASSES);
        slices().matching("org.starstep.ui.(*)").should().beFreeOfCycles().check(CLASSES);
    }
}
