Starstep is built on the work below. The source of each library is on Maven Central, under the name in brackets. Of JGraphT's two licences, Starstep takes the EPL.

LIBRARIES
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.name!library.artifactId} ${library.version} (${library.groupId}:${library.artifactId})
    ${entry.getValue()?join(", ")}
</#list>

FONTS AND ICONS INSIDE THOSE LIBRARIES

Inter, by The Inter Project Authors
    OFL-1.1; see flatlaf-fonts-inter

JetBrains Mono, by The JetBrains Mono Project Authors
    OFL-1.1; see flatlaf-fonts-jetbrains-mono

Material Design Icons, by Pictogrammers
    Apache-2.0; see ikonli-materialdesign2-pack

Liberation Sans
    OFL-1.1; see pdfbox

Computer Modern and the other fonts of formulas
    Knuth's licence, OFL-1.1, a free licence of their own, or public domain; see jlatexmath

JAVA

The installed application includes a Java runtime from OpenJDK, under GPL-2.0 with the
Classpath exception. Its notices are in the runtime's folder "legal".
