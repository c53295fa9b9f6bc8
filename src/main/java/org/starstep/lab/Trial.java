package org.starstep.lab;

/**
 * One map of an experiment, which every series searches.
 *
 * @param density the share of walls, from 0 to 1
 * @param number tells the maps of one distance and density apart, from 1
 */
public record Trial(int distance, double density, int number) {}
