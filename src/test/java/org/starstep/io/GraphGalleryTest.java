package org.starstep.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.starstep.io.GalleryTest.assertNote;
import static org.starstep.io.GalleryTest.cost;
import static org.starstep.io.GalleryTest.events;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.starstep.analysis.Audit;
import org.starstep.graph.Cost;
import org.starstep.scenario.Event;
import org.starstep.scenario.Recording;
import org.starstep.scenario.Scenario;
import org.starstep.search.Change;
import org.starstep.search.Channel;
import org.starstep.trace.Write;

class GraphGalleryTest {
    @Test
    void fromAradToBucharest() {
        Scenario map = Gallery.load("romania");

        assertThat(events(map, Change.CURRENT))
                .extracting(Event::f)
                .containsExactly(366.0, 393.0, 413.0, 415.0, 417.0, 418.0);
        assertThat(events(map, Change.OPENED))
                .filteredOn(event -> event.name().equals("Bucharest"))
                .extracting(Event::f)
                .containsExactly(450.0);
        assertThat(events(map, Change.IMPROVED))
                .extracting(event -> event.name() + " " + event.f())
                .containsExactly("Bucharest 418.0");
        assertThat(map.solve().route().names())
                .containsExactly("Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest");
        assertThat(map.with("algorithm", "greedy").solve().cost()).isEqualTo(450);
        assertThat(map.audit().consistent()).isTrue();
        assertThat(map.graph().edges()).hasSize(23);
        assertNote(map, 450, cost(map));
    }

    @Test
    void aSecondLook() {
        Scenario map = Gallery.load("second-look");
        Audit.Drop drop = map.audit().worstMove();

        assertThat(map.audit().grade()).isEqualTo(Audit.Grade.ADMISSIBLE);
        assertThat(map.name(drop.from()) + map.name(drop.to())).isEqualTo("AC");
        assertThat(events(map, Change.REOPENED)).extracting(Event::name).containsExactly("C");
        assertNote(
                map,
                Cost.format(drop.fromH() - drop.toH()),
                Cost.format(drop.cost()),
                cost(map.with("reopen", "no")),
                cost(map));
    }

    @Test
    void tooSoon() {
        Scenario map = Gallery.load("too-soon");
        Recording recording = map.record();
        Write opened = recording.trace().writesTo(map.board().goalNode(), 1).get(0);

        assertThat(map.audit().consistent()).isTrue();
        assertNote(map, recording.trace().stepOf(opened), Cost.format(opened.g()), cost(map));
    }

    @Test
    void aFalseMeeting() {
        Scenario map = Gallery.load("false-meeting");
        List<Event> meetings = events(map, Change.SET).stream()
                .filter(event -> event.channel() == Channel.MEETING)
                .toList();

        assertThat(meetings.get(0).name()).isEqualTo("M");
        assertThat(map.solve().route().names()).doesNotContain("M");
        assertNote(map, (int) meetings.get(0).g(), cost(map));
    }
}
