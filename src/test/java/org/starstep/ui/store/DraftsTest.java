package org.starstep.ui.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.starstep.scenario.Edits;
import org.starstep.ui.model.OpenMap;

class DraftsTest {
    @Test
    void draftsThatAreWrittenAtOnceKeepTheirOrder(@TempDir Path folder) throws IOException {
        Drafts drafts = new Drafts(folder);
        List<String> newestFirst = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            OpenMap map = OpenMap.example(Edits.blank(2, 2).withText("map " + i, ""));
            drafts.write(map);
            drafts.release(map, true);
            newestFirst.add(0, map.name());
        }

        assertThat(drafts.available()).extracting(Draft::title).isEqualTo(newestFirst);
    }
}
